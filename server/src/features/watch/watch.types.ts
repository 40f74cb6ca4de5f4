import { GraphQLJSONObject } from 'graphql-scalars';
import { ArgsType, ID, Int, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../platform/graphql/fields';
import { PageArgs, pageOf } from '../../platform/graphql/page';
import { Payload } from '../../platform/graphql/payload';
import { FieldChange } from '../../platform/graphql/revision';
import { FINDING_KINDS, WATCH_SOURCES, type FindingKind } from '../../shared/watch';

const SourceEnum = enumOf('WatchSourceName', WATCH_SOURCES, 'An outside source.');
const KindEnum = enumOf(
  'WatchProposalKind',
  FINDING_KINDS,
  'SAME_CLASS brings a later date or an rsID. NOT_TAKEN is only for an admin to read.',
);

@ObjectType({ description: 'How the watch stands with one source.' })
export class WatchSource {
  @Always(() => SourceEnum, 'Which.') name!: string;
  @Always(() => Boolean, 'Whether it is checked each week.') isWeekly!: boolean;
  @Always(() => Boolean, 'Whether a check is under way, or about to be.') isChecking!: boolean;
  @Maybe(() => Date, 'The last check.') triedAt!: Date | null;
  @Maybe(() => Date, 'The last that worked.') succeededAt!: Date | null;
  @Always(() => Boolean, 'Whether the last check failed.') hasFailed!: boolean;
  @Always(() => String, 'What it brought, or why it failed, in your language.') message!: string;
}

@ObjectType({ description: 'How many open proposals are of one kind and category.' })
export class WatchTally {
  @Always(() => KindEnum, 'Their kind.') kind!: FindingKind;
  @Maybe(() => String, 'Their category.') category!: string | null;
  @Always(() => Int, 'At least one.') count!: number;
}

@ObjectType({ description: 'A difference between a source and the site. All its text is plain.' })
export class WatchProposal {
  @Always(() => ID, 'Another difference about the same thing has another.') id!: string;
  @Always(() => SourceEnum, 'Where it was found.') source!: string;
  @Always(() => KindEnum, 'What it is.') kind!: FindingKind;
  @Always(() => String, 'A variant’s name, or the title of a paper or trial.') title!: string;
  @Maybe(() => String, 'A variant’s class, a trial’s status, or for a paper ABOUT or MENTION.')
  category!: string | null;
  @Maybe(() => String, 'Its page at the source.') url?: string;
  @Maybe(() => String, 'What to look at before deciding.') warning?: string | null;
  @Always(() => [FieldChange], 'What accepting it would change.') changes!: FieldChange[];
  @Maybe(() => String, 'A paper’s own, to read and not to publish.') abstract?: string | null;
  @Maybe(() => GraphQLJSONObject, 'A paper’s facts, for contentEntryCreate.') values?: object;
}

export const WatchProposalPage = pageOf(WatchProposal);

export type ProposalFilter = Pick<WatchProposalsArgs, 'kind' | 'category' | 'search'>;

@ArgsType()
export class WatchProposalsArgs extends PageArgs {
  @Maybe(() => KindEnum, 'Only these.') kind?: FindingKind | null;
  @Maybe(() => String, 'Only these.') category?: string | null;
  @Maybe(() => String, 'Words of the title.') search?: string | null;
}

@ObjectType({ description: 'The outcome of asking a source for one record.' })
export class LookUpPayload extends Payload {
  @Maybe(() => GraphQLJSONObject, 'Its facts, for contentEntryCreate.') values?: object;
}
