import { GraphQLJSONObject } from 'graphql-scalars';
import { ID, Int, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../../platform/graphql/fields';
import { Review, TranslatedText } from '../../../platform/graphql/localized';
import { Payload } from '../../../platform/graphql/payload';
import { CONTENT_KINDS, type ContentKind } from '../../../shared/validation/content';

export const KindEnum = enumOf('ContentKind', CONTENT_KINDS, 'What an admin can write.');
export const MoveEnum = enumOf('MoveDirection', ['UP', 'DOWN'], 'Towards the start, or the end.');

@ObjectType({ description: 'A piece of the site, as its editor sees it.' })
export class ContentEntry extends TranslatedText {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => KindEnum, 'It decides which values there are.') kind!: ContentKind;
  @Maybe(() => String, 'The name of an entry that cannot be deleted.') slug!: string | null;
  @Always(() => GraphQLJSONObject, 'Its facts and English words, by field.') values!: object;
  @Always(() => [Review], 'The last in each language, lapsed ones too.') reviews!: Review[];
  @Always(() => Boolean, 'False for a draft, which only admins see.') published!: boolean;
  @Always(() => Int, 'Grows by one with each edit.') version!: number;
  @Always(() => Date, 'When it was last edited.') updatedAt!: Date;
}

@ObjectType({ description: 'The outcome of saving a content entry.' })
export class ContentEntryPayload extends Payload {
  @Maybe(() => ContentEntry, 'The entry as it now is.') contentEntry?: ContentEntry;
}
