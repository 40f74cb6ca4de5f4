import { ID, Int, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../platform/graphql/fields';
import { pageOf } from '../../platform/graphql/page';
import { MAIL_FAULTS, type MailFault } from '../../platform/mail/faults';

const FaultEnum = enumOf(
  'MailFault',
  MAIL_FAULTS,
  'What the mail server refused. PROVIDER: to relay, or to send more. BUSY: this mail, for now.',
);

@ObjectType({ description: 'A mail that could not be sent. Its body is never shown.' })
export class FailedMail {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => Date, 'When it was queued.') createdAt!: Date;
  @Always(() => String, 'Whom it is for.') recipient!: string;
  @Always(() => String, 'In the language of the recipient.') subject!: string;
  @Always(() => Int, 'How often it has been tried.') attempts!: number;
  @Maybe(() => FaultEnum, 'Null if it expired untried.') fault!: MailFault | null;
  @Maybe(() => String, 'In the words of the mail server.') lastError!: string | null;
  @Maybe(() => Date, 'Null once it is given up.') nextAttemptAt!: Date | null;
}

export const FailedMailPage = pageOf(FailedMail);

@ObjectType({ description: 'Why the outbox is being held back, on every instance.' })
export class MailPause {
  @Always(() => FaultEnum, 'What went wrong last.') fault!: MailFault;
  @Always(() => String, 'In the words of the mail server.') error!: string;
  @Always(() => Boolean, 'Codes and reset links are still tried.') onlyMailings!: boolean;
  @Always(() => Int, 'How many mails are held.') waiting!: number;
  @Maybe(() => Date, 'Null if none is.') nextTryAt!: Date | null;
}

@ObjectType({ description: 'It has no mailbox, and gets only what its owner asks for.' })
export class RefusedAddress {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => Date, 'When it was last refused.') createdAt!: Date;
  @Always(() => String, 'The address.') email!: string;
  @Always(() => String, 'In the words of the mail server.') reason!: string;
}

export const RefusedAddressPage = pageOf(RefusedAddress);
