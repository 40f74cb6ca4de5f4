import { ID, Int, ObjectType } from 'type-graphql';
import { Always, enumOf } from '../../../platform/graphql/fields';

const STATUSES = ['SENDING', 'SENT'] as const;
const StatusEnum = enumOf('NewsletterIssueStatus', STATUSES, 'SENDING while any mail is waiting.');

@ObjectType({ description: 'A post that was mailed to the readers of the newsletter.' })
export class NewsletterIssue {
  @Always(() => ID, 'That of the post’s content entry.') id!: string;
  @Always(() => StatusEnum, 'How far it has got.') status!: (typeof STATUSES)[number];
  @Always(() => Date, 'When sending began.') sentAt!: Date;
  @Always(() => Int, 'How many it has been queued for.') recipients!: number;
  @Always(() => Int, 'How many of those the mail server has taken.') sent!: number;
  @Always(() => Int, 'How many are still waiting.') waiting!: number;
  @Always(() => Int, 'The rest: refused, given up, stopped, or for readers who left.')
  failed!: number;
}

@ObjectType({ description: 'A post as the newsletter’s readers of one language would get it.' })
export class NewsletterLetter {
  @Always(() => String, 'Theirs: en, ru or pt.') language!: string;
  @Always(() => String, 'Another, if the post has no translation into theirs.') writtenIn!: string;
  @Always(() => Int, 'How many it would go to.') readers!: number;
  @Always(() => String, 'The post’s title.') subject!: string;
  @Always(() => String, 'Plain text, without the link to unsubscribe.') body!: string;
}
