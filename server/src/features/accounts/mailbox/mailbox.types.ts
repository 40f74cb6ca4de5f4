import { InputType } from 'type-graphql';
import { Always } from '../../../platform/graphql/fields';

@InputType({ description: 'A new password, and the right to set it.' })
export class PasswordResetInput {
  @Always(() => String, 'From the link in the mail.') token!: string;
  @Always(() => String, 'At least 6 characters.') password!: string;
  @Always(() => String, 'The password again.') confirmPassword!: string;
}
