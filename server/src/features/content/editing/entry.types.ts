import { GraphQLJSONObject } from 'graphql-scalars';
import { ArgsType, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../../platform/graphql/fields';
import { LocalizedText, Review, TranslatedText } from '../../../platform/graphql/localized';
import { PageArgs, pageOf } from '../../../platform/graphql/page';
import { Payload } from '../../../platform/graphql/payload';
import { FieldChange } from '../../../platform/graphql/revision';
import { CONTENT_KINDS, type ContentKind } from '../../../shared/validation/content';

export const KindEnum = enumOf('ContentKind', CONTENT_KINDS, 'What an admin can write.');
export const MoveEnum = enumOf('MoveDirection', ['UP', 'DOWN'], 'Towards the start, or the end.');

@ObjectType({ description: 'What a list calls an entry, in your language if it can.' })
export class ContentEntryName extends LocalizedText {
  @Always(() => String, 'Empty for an entry that has no words.') text!: string;
}

@ObjectType({ description: 'A piece of the site, as its editor sees it.' })
export class ContentEntry extends TranslatedText {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => KindEnum, 'It decides which values there are.') kind!: ContentKind;
  @Always(() => String, 'Its name in an address. No other of its kind has it.') slug!: string;
  @Always(() => ContentEntryName, 'Its title or question.') name!: ContentEntryName;
  @Always(() => GraphQLJSONObject, "Its facts and its original's words, by field.") values!: object;
  @Always(() => [Review], 'The last in each language, lapsed ones too.') reviews!: Review[];
  @Always(() => Boolean, 'False for a draft, which only editors see.') published!: boolean;
  @Maybe(() => String, 'The question that prompted it, until that chat log is purged.')
  promptedBy!: string | null;
  @Maybe(() => [FieldChange], "What accepting a release's correction would change, if one waits.")
  correction!: FieldChange[] | null;
  @Always(() => Int, 'Grows by one with each edit.') version!: number;
  @Always(() => Date, 'When it was last edited.') updatedAt!: Date;
}

export const ContentEntryPage = pageOf(ContentEntry);

@InputType({ description: 'An entry must meet every condition that is given.' })
class ContentEntryFilter {
  @Maybe(() => String, 'Words of its text, in any language.') search?: string | null;
  @Maybe(() => Boolean, 'Only published entries, or only drafts.') published?: boolean | null;
  @Maybe(() => Boolean, 'If true, only those with a correction.') hasCorrection?: boolean | null;
}

@ArgsType()
export class ContentEntryPageArgs extends PageArgs {
  @Always(() => KindEnum, 'Which list.') kind!: ContentKind;
  @Maybe(() => ContentEntryFilter, 'Which ones.') filter?: ContentEntryFilter | null;
}

@ObjectType({ description: 'How many entries of a kind are waiting, and for what.' })
export class ContentTasks {
  @Always(() => KindEnum, 'Which list.') kind!: ContentKind;
  @Always(() => Int, 'Not published.') drafts!: number;
  @Always(() => Int, 'With a translation missing or outdated.') translations!: number;
  @Always(() => Int, 'Not reviewed in any language.') reviews!: number;
  @Always(() => Int, 'With a correction on offer.') corrections!: number;
}

@ObjectType({ description: 'The outcome of saving a content entry.' })
export class ContentEntryPayload extends Payload {
  @Maybe(() => ContentEntry, 'The entry as it now is.') contentEntry?: ContentEntry;
}
