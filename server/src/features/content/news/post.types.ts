import { ObjectType } from 'type-graphql';
import { Always, Maybe } from '../../../platform/graphql/fields';
import { LocalizedText } from '../../../platform/graphql/localized';
import { pageOf } from '../../../platform/graphql/page';

@ObjectType({ description: 'A piece of news. One with a time is an event.' })
export class Post extends LocalizedText {
  @Always(() => String, 'Its name in an address.') slug!: string;
  @Always(() => String, 'Plain text.') title!: string;
  @Always(() => String, 'Its first words, as plain text.') summary!: string;
  @Always(() => String, 'Markdown.') body!: string;
  @Always(() => Date, 'When readers first got it.') publishedAt!: Date;
  @Always(() => Boolean, 'Visitors never get such a post.') membersOnly!: boolean;
  @Maybe(() => Date, 'When the event begins.') startsAt!: Date | null;
  @Maybe(() => Date, 'When it ends, if that is known.') endsAt!: Date | null;
  @Maybe(() => String, 'Where it is held.') place!: string | null;
}

export const PostPage = pageOf(Post);
