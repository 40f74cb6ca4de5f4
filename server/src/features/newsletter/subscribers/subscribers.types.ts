import { ArgsType, ID, ObjectType } from 'type-graphql';
import { Always, Maybe } from '../../../platform/graphql/fields';
import { PageArgs, pageOf } from '../../../platform/graphql/page';

@ObjectType({ description: 'Someone who asked for the newsletter, and proved her address.' })
export class NewsletterSubscriber {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => String, 'In lower case.') email!: string;
  @Always(() => String, 'Of her mail: en, ru or pt.') language!: string;
  @Always(() => Date, 'When she joined the list.') createdAt!: Date;
}

export const NewsletterSubscriberPage = pageOf(NewsletterSubscriber);

@ArgsType()
export class SubscribersArgs extends PageArgs {
  @Maybe(() => String, 'A part of the address.') search?: string | null;
}
