import { ArgsType, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Always, Maybe } from '../../../platform/graphql/fields';
import { Review } from '../../../platform/graphql/localized';
import { PageArgs, pageOf } from '../../../platform/graphql/page';
import { Payload } from '../../../platform/graphql/payload';

@ObjectType({ description: 'Where the facts of an entry come from.' })
@InputType('KnowledgeSourceInput', { description: 'Where the facts of an entry come from.' })
export class KnowledgeSource {
  @Always(() => String, 'A short name.') title!: string;
  @Always(() => String, 'An http or https link.') url!: string;
}

@ObjectType({ description: 'An entry in one language.' })
export class KnowledgeText {
  @Always(() => String, 'Shown above the answer.') question!: string;
  @Always(() => String, 'Markdown. It may be empty in a draft.') answer!: string;
  @Always(() => [String], 'Other ways to ask. Never shown.') phrasings!: readonly string[];
  @Always(() => [String], 'Words that point here. Never shown.') keywords!: readonly string[];
}

@ObjectType({ description: 'A question that the assistant can answer.' })
export class KnowledgeEntry {
  @Always(() => ID, 'Never changes.') id!: string;
  @Maybe(() => KnowledgeText, 'In English.') en!: KnowledgeText | null;
  @Maybe(() => KnowledgeText, 'In Russian.') ru!: KnowledgeText | null;
  @Maybe(() => KnowledgeText, 'In Brazilian Portuguese.') pt!: KnowledgeText | null;
  @Always(() => [KnowledgeSource], 'Shown with the answer.') sources!: KnowledgeSource[];
  @Always(() => [Review], 'At most one for each language.') reviews!: Review[];
  @Maybe(() => String, 'The question that prompted it, until that chat log is purged.')
  promptedBy!: string | null;
  @Always(() => Boolean, 'False for a draft, which the assistant ignores.') published!: boolean;
  @Always(() => Int, 'Grows by one with each edit.') version!: number;
  @Always(() => Date, 'When it was added.') createdAt!: Date;
  @Always(() => Date, 'When it was last edited.') updatedAt!: Date;
}

@InputType({ description: 'The whole text of one language. With no question, there is none.' })
export class KnowledgeTextInput {
  @Maybe(() => String, 'At most 200 characters.') question?: string | null;
  @Maybe(() => String, 'Markdown, at most 2,000 characters. Required to publish.')
  answer?: string | null;
  @Maybe(() => [String], 'At most 100.') phrasings?: string[] | null;
  @Maybe(() => [String], 'At most 100.') keywords?: string[] | null;
}

@InputType({ description: 'In an update, a field left out keeps its value, and null clears it.' })
export class KnowledgeEntryInput {
  @Maybe(() => KnowledgeTextInput, 'In English.') en?: KnowledgeTextInput | null;
  @Maybe(() => KnowledgeTextInput, 'In Russian.') ru?: KnowledgeTextInput | null;
  @Maybe(() => KnowledgeTextInput, 'In Brazilian Portuguese.') pt?: KnowledgeTextInput | null;
  @Maybe(() => [KnowledgeSource], 'At most 10. One is required to publish.')
  sources?: KnowledgeSource[] | null;
  @Maybe(() => Boolean, 'False by default.') published?: boolean | null;
}

@InputType({ description: 'An entry must meet every condition that is given.' })
export class KnowledgeEntryFilter {
  @Maybe(() => String, 'Words of its text, in any language.') search?: string | null;
  @Maybe(() => Boolean, 'Only published entries, or only drafts.') published?: boolean | null;
}

@ArgsType()
export class KnowledgeEntriesArgs extends PageArgs {
  @Maybe(() => KnowledgeEntryFilter, 'Which ones.') filter?: KnowledgeEntryFilter | null;
}

export const KnowledgeEntryPage = pageOf(KnowledgeEntry);

@ObjectType({ description: 'The outcome of saving a knowledge entry.' })
export class KnowledgeEntryPayload extends Payload {
  @Maybe(() => KnowledgeEntry, 'The entry as it now is.') knowledgeEntry?: KnowledgeEntry;
}
