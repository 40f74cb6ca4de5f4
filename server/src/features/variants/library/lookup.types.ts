import { ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../../platform/graphql/fields';
import { ANSWERS, COMBINATIONS, type Answer, type Combination } from '../../../shared/report';
import type { MutationType } from '../../../shared/validation/gene-variant';
import { GeneVariant, MutationTypeEnum } from '../gene-variant.types';

const STATUSES = ['FOUND', 'NOT_FOUND', 'UNREADABLE'] as const;
const StatusEnum = enumOf(
  'GeneVariantLookupStatus',
  STATUSES,
  'FOUND if any name has a match. NOT_FOUND says nothing of whether a variant is harmful.',
);

const OUTCOMES = [
  'SAME_DNA',
  'SAME_PROTEIN',
  'SAME_RS_ID',
  'NOT_LISTED',
  'OTHER_GENE',
  'AMBIGUOUS',
  'UNREADABLE',
] as const;
export type Outcome = (typeof OUTCOMES)[number];
const OutcomeEnum = enumOf(
  'GeneVariantReadingOutcome',
  OUTCOMES,
  'Only SAME_DNA identifies a variant: several DNA changes can share a protein name or an rsID.',
);

const CombinationEnum = enumOf(
  'GeneVariantCombination',
  COMBINATIONS,
  'Sure only for bare names, or when every word around them was understood. Otherwise UNCLEAR.',
);
const AnswerEnum = enumOf(
  'ReportAnswer',
  ANSWERS,
  'What a report says of a variant. NOT_THEIRS: it is another person’s, or another gene’s.',
);

@ObjectType({ description: 'One variant that a text names, and how it was read.' })
export class GeneVariantReading {
  @Always(() => OutcomeEnum, 'What came of it.') outcome!: Outcome;
  @Always(() => String, 'The name as the text has it.') input!: string;
  @Maybe(() => String, 'The standard name that was looked up.') readAs!: string | null;
  @Maybe(() => String, 'As given, or predicted from the DNA.') proteinChange!: string | null;
  @Maybe(() => MutationTypeEnum, 'Worked out from the name.') mutationType!: MutationType | null;
  @Always(() => Boolean, 'Whether a large part of the gene is missing.') isLargeDeletion!: boolean;
  @Maybe(() => AnswerEnum, 'Null unless the text says it, and was understood.')
  answer!: Answer | null;
  @Always(() => [String], 'Names to ask about. None was assumed.') candidates!: string[];
  @Always(() => [String], 'What was corrected, in the language of the request.') repairs!: string[];
  @Always(() => [String], 'What is wrong or contradictory, likewise.') problems!: string[];
  @Always(() => [String], 'What else a reader should know, likewise.') remarks!: string[];
  @Always(() => [GeneVariant], 'Published variants. Never near ones.') matches!: GeneVariant[];
}

@ObjectType({ description: 'What the library holds on the variants that a text names.' })
export class GeneVariantLookup {
  @Always(() => StatusEnum, 'For the text as a whole.') status!: (typeof STATUSES)[number];
  @Always(() => [GeneVariant], 'The matches of all readings, each once.') matches!: GeneVariant[];
  @Always(() => [GeneVariantReading], 'In the order of the text.') readings!: GeneVariantReading[];
  @Maybe(
    () => CombinationEnum,
    'The person’s variants of this gene. Null if none is named, or none was found.',
  )
  combination!: Combination | null;
}
