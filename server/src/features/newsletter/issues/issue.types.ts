import { ID, InputType, Int, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../../platform/graphql/fields';
import { translatedInputOf, TranslatedText } from '../../../platform/graphql/localized';
import { pageOf } from '../../../platform/graphql/page';
import { Payload } from '../../../platform/graphql/payload';

const STATUSES = ['DRAFT', 'SENDING', 'SENT'] as const;
const StatusEnum = enumOf('NewsletterIssueStatus', STATUSES, 'SENDING while any mail is waiting.');

@ObjectType({ description: 'One letter to all the readers of the newsletter.' })
export class NewsletterIssue extends TranslatedText {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => String, 'In the original.') subject!: string;
  @Always(() => String, 'In the original, as plain text.') body!: string;
  @Always(() => StatusEnum, 'Only a draft can be edited.') status!: (typeof STATUSES)[number];
  @Maybe(() => Date, 'When sending began.') sentAt!: Date | null;
  @Always(() => Int, 'How many it has been queued for.') recipients!: number;
  @Always(() => Int, 'How many of those the mail server has taken.') sent!: number;
  @Always(() => Int, 'How many are still waiting.') waiting!: number;
  @Always(() => Int, 'The rest: refused, given up, deleted, or for readers who left.')
  failed!: number;
  @Always(() => Int, 'Grows by one with each edit.') version!: number;
  @Always(() => Date, 'When it was begun.') createdAt!: Date;
}

export const NewsletterIssuePage = pageOf(NewsletterIssue);

@ObjectType({ description: 'The readers of the newsletter in one language.' })
export class NewsletterAudience {
  @Always(() => String, 'en, ru or pt.') language!: string;
  @Always(() => Int, 'Those who have asked for it and proved their address, unless it was refused.')
  readers!: number;
}

@InputType()
class IssueWordsInput {
  @Maybe(() => String, 'At most 200 characters.') subject?: string | null;
  @Maybe(() => String, 'Plain text, at most 10,000 characters.') body?: string | null;
}

@InputType({ description: 'In an update, a field left out keeps its value.' })
export class NewsletterIssueInput extends translatedInputOf('NewsletterIssue', IssueWordsInput) {}

@ObjectType({ description: 'The outcome of saving a newsletter issue.' })
export class NewsletterIssuePayload extends Payload {
  @Maybe(() => NewsletterIssue, 'The issue as it now is.') newsletterIssue?: NewsletterIssue;
}
