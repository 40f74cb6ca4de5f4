import { InputType, ObjectType } from 'type-graphql';
import { Always, Maybe } from '../../../platform/graphql/fields';
import { ProfileFields, ViewerPayload } from '../users/user.types';

@InputType({ description: 'A new account and its profile.' })
export class SignUpInput extends ProfileFields {
  @Always(() => String, 'Trimmed, and compared without case.') email!: string;
  @Always(() => String, 'At least 6 characters.') password!: string;
  @Always(() => String, 'The password again.') confirmPassword!: string;
  @Always(() => Boolean, 'Must be true.') agreedToTerms!: boolean;
  @Always(() => Boolean, 'Must be true.') agreedToDisclaimer!: boolean;
  @Maybe(
    () => String,
    'The token of an invitation. If it was mailed to this address, no code is needed.',
  )
  invitation?: string | null;
}

@ObjectType({ description: 'The outcome of signing up.' })
export class SignUpPayload extends ViewerPayload {
  @Always(() => Boolean, 'If true, call signUpCodeVerify; until then viewer is null.')
  awaitsCode!: boolean;
}
