import { InputType } from 'type-graphql';
import { Always, Maybe } from '../../../platform/graphql/fields';

@InputType({ description: 'A new password, and the right to set it.' })
export class PasswordResetInput {
  @Always(() => String, 'From the link in the mail.') token!: string;
  @Always(() => String, 'At least 6 characters.') password!: string;
  @Always(() => String, 'The password again.') confirmPassword!: string;
  @Maybe(() => String, 'As in the profile, after PROFILE_CHECK_NEEDED.') surname?: string | null;
  @Maybe(() => String, 'As in the profile, after PROFILE_CHECK_NEEDED.') city?: string | null;
}

@InputType({ description: 'The right address, for an account whose own was never proved.' })
export class EmailCorrectionInput {
  @Always(() => String, 'It takes the place of the old one with its code.') email!: string;
  @Always(() => String, 'Your current password.') password!: string;
}
