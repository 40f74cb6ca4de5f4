import { ID, Int, ObjectType } from 'type-graphql';
import { Always, Maybe } from '../../platform/graphql/fields';
import { pageOf } from '../../platform/graphql/page';

@ObjectType({ description: 'A mail that could not be sent. Its body is never shown.' })
export class FailedMail {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => Date, 'When it was queued.') createdAt!: Date;
  @Always(() => String, 'Whom it is for.') recipient!: string;
  @Always(() => String, 'In the language of the recipient.') subject!: string;
  @Always(() => Int, 'How often it has been tried.') attempts!: number;
  @Maybe(() => String, 'In the words of the mail server.') lastError!: string | null;
  @Maybe(() => Date, 'Null once it is too old to be of use.') nextAttemptAt!: Date | null;
}

export const FailedMailPage = pageOf(FailedMail);
