import { object, type InferType } from 'yup';
import {
  choice,
  decimal,
  flag,
  LONG_TEXT,
  optionalText,
  partialDate,
  requiredText,
  SHORT_TEXT,
  tagList,
  wholeNumber,
} from './fields';
import { problem } from './problems';

export const MUTATION_TYPES = [
  'MISSENSE',
  'NONSENSE',
  'FRAMESHIFT',
  'SPLICE_SITE',
  'DELETION',
  'INSERTION',
  'DUPLICATION',
  'SYNONYMOUS',
  'DELINS',
  'NON_CODING',
  'OTHER',
] as const;
export type MutationType = (typeof MUTATION_TYPES)[number];

/** In the order in which tables sort them. */
export const PATHOGENICITIES = [
  'PATHOGENIC',
  'LIKELY_PATHOGENIC',
  'UNCERTAIN_SIGNIFICANCE',
  'CONFLICTING',
  'LIKELY_BENIGN',
  'BENIGN',
  'NOT_CLASSIFIED',
] as const;
export type Pathogenicity = (typeof PATHOGENICITIES)[number];

export const NAME_LENGTH = 500;

/** Published or withdrawn together. */
export const MOST_AT_ONCE = 500;

export const IMPORT_LIMIT_MB = 10;
export const IMPORT_LIMIT_ROWS = 20_000;
/** Ten times the size of an mRNA record, and within the limit of a GraphQL request. */
export const REFERENCE_LIMIT_CHARACTERS = 80_000;

/** Its type and class are those that the form starts with. The API and imports never take them. */
export const geneVariantSchema = object({
  sourceType: requiredText(SHORT_TEXT, 'SOURCE_AND_CDNA_REQUIRED'),
  sourceReference: optionalText(NAME_LENGTH),
  sourceDescription: optionalText(LONG_TEXT),
  mutationType: choice(MUTATION_TYPES).default('MISSENSE'),
  genomicPosition: optionalText(),
  transcriptReference: optionalText(),
  cdnaChange: requiredText(NAME_LENGTH, 'SOURCE_AND_CDNA_REQUIRED'),
  nameAsPublished: optionalText(NAME_LENGTH),
  proteinChange: optionalText(NAME_LENGTH),
  rsId: optionalText()
    .lowercase()
    .matches(/^rs\d{1,12}$/, problem('INVALID_RS_ID')),
  wildTypeSequence: optionalText(LONG_TEXT),
  mutantSequence: optionalText(LONG_TEXT),
  exonNumber: wholeNumber(1, 999, 'INVALID_EXON'),
  domainAffected: optionalText(),
  pathogenicity: choice(PATHOGENICITIES).default('PATHOGENIC'),
  clinicalSignificance: optionalText(LONG_TEXT),
  classifiedAsOf: partialDate(),
  classSeenOn: partialDate(),
  alleleFrequency: decimal(0, 1, 'INVALID_FREQUENCY'),
  numberOfPatients: wholeNumber(0, 1_000_000, 'INVALID_COUNT')
    .transform((count: unknown) => count ?? 0)
    .nonNullable()
    .default(0),
  tags: tagList(),
  notes: optionalText(LONG_TEXT),
  published: flag(),
});
export type GeneVariantValues = InferType<typeof geneVariantSchema>;
export type VariantField = keyof GeneVariantValues;
export const VARIANT_FIELDS = Object.keys(geneVariantSchema.fields) as VariantField[];

export const ORDER_FIELDS = [
  'CREATED_AT',
  'UPDATED_AT',
  'POSITION',
  'MUTATION_TYPE',
  'PATHOGENICITY',
  'NUMBER_OF_PATIENTS',
  'PUBLISHED',
] as const;
export type OrderField = (typeof ORDER_FIELDS)[number];
