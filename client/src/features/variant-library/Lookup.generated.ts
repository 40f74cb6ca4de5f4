/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** UNCLEAR: there are more than two, one is unreadable, or two names may mean one variant. */
export type GeneVariantCombination =
  | 'ONE'
  | 'SAME_TWICE'
  | 'TWO'
  | 'UNCLEAR';

/** Only SAME_DNA identifies a variant: several DNA changes can share a protein name or an rsID. */
export type GeneVariantReadingOutcome =
  | 'AMBIGUOUS'
  | 'NOT_LISTED'
  | 'OTHER_GENE'
  | 'SAME_DNA'
  | 'SAME_PROTEIN'
  | 'SAME_RS_ID'
  | 'UNREADABLE';

/** The kind of change. */
export type MutationType =
  | 'DELETION'
  | 'DELINS'
  | 'DUPLICATION'
  | 'FRAMESHIFT'
  | 'INSERTION'
  | 'MISSENSE'
  | 'NONSENSE'
  | 'NON_CODING'
  | 'OTHER'
  | 'SPLICE_SITE'
  | 'SYNONYMOUS';

/** The class of a variant. CONFLICTING means that sources disagree, so it is not settled. */
export type Pathogenicity =
  | 'BENIGN'
  | 'CONFLICTING'
  | 'LIKELY_BENIGN'
  | 'LIKELY_PATHOGENIC'
  | 'NOT_CLASSIFIED'
  | 'PATHOGENIC'
  | 'UNCERTAIN_SIGNIFICANCE';

export type VariantLookupQueryVariables = Exact<{
  text: string;
  secondText?: string | null | undefined;
}>;


export type VariantLookupQuery = { geneVariantLookup: { combination: GeneVariantCombination | null, readings: Array<{ outcome: GeneVariantReadingOutcome, input: string, readAs: string | null, proteinChange: string | null, mutationType: MutationType | null, candidates: Array<string>, repairs: Array<string>, problems: Array<string>, remarks: Array<string>, matches: Array<{ mutationType: MutationType, id: string, cdnaChange: string, pathogenicity: Pathogenicity, classifiedAsOf: string | null, clinicalSignificance: string | null, sourceType: string, sourceReference: string | null }> }> } };

export type Reading_ReadingFragment = { outcome: GeneVariantReadingOutcome, input: string, readAs: string | null, proteinChange: string | null, mutationType: MutationType | null, candidates: Array<string>, repairs: Array<string>, problems: Array<string>, remarks: Array<string>, matches: Array<{ mutationType: MutationType, id: string, cdnaChange: string, pathogenicity: Pathogenicity, classifiedAsOf: string | null, clinicalSignificance: string | null, sourceType: string, sourceReference: string | null }> };

export const Reading_ReadingFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Reading_reading"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GeneVariantReading"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"input"}},{"kind":"Field","name":{"kind":"Name","value":"readAs"}},{"kind":"Field","name":{"kind":"Name","value":"proteinChange"}},{"kind":"Field","name":{"kind":"Name","value":"mutationType"}},{"kind":"Field","name":{"kind":"Name","value":"candidates"}},{"kind":"Field","name":{"kind":"Name","value":"repairs"}},{"kind":"Field","name":{"kind":"Name","value":"problems"}},{"kind":"Field","name":{"kind":"Name","value":"remarks"}},{"kind":"Field","name":{"kind":"Name","value":"matches"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"mutationType"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Classification_variant"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Classification_variant"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GeneVariant"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"cdnaChange"}},{"kind":"Field","name":{"kind":"Name","value":"pathogenicity"}},{"kind":"Field","name":{"kind":"Name","value":"classifiedAsOf"}},{"kind":"Field","name":{"kind":"Name","value":"clinicalSignificance"}},{"kind":"Field","name":{"kind":"Name","value":"sourceType"}},{"kind":"Field","name":{"kind":"Name","value":"sourceReference"}}]}}]} as unknown as DocumentNode<Reading_ReadingFragment, unknown>;
export const VariantLookupDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"VariantLookup"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"text"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"secondText"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"geneVariantLookup"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"text"},"value":{"kind":"Variable","name":{"kind":"Name","value":"text"}}},{"kind":"Argument","name":{"kind":"Name","value":"secondText"},"value":{"kind":"Variable","name":{"kind":"Name","value":"secondText"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"combination"}},{"kind":"Field","name":{"kind":"Name","value":"readings"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Reading_reading"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Classification_variant"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GeneVariant"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"cdnaChange"}},{"kind":"Field","name":{"kind":"Name","value":"pathogenicity"}},{"kind":"Field","name":{"kind":"Name","value":"classifiedAsOf"}},{"kind":"Field","name":{"kind":"Name","value":"clinicalSignificance"}},{"kind":"Field","name":{"kind":"Name","value":"sourceType"}},{"kind":"Field","name":{"kind":"Name","value":"sourceReference"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Reading_reading"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GeneVariantReading"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"input"}},{"kind":"Field","name":{"kind":"Name","value":"readAs"}},{"kind":"Field","name":{"kind":"Name","value":"proteinChange"}},{"kind":"Field","name":{"kind":"Name","value":"mutationType"}},{"kind":"Field","name":{"kind":"Name","value":"candidates"}},{"kind":"Field","name":{"kind":"Name","value":"repairs"}},{"kind":"Field","name":{"kind":"Name","value":"problems"}},{"kind":"Field","name":{"kind":"Name","value":"remarks"}},{"kind":"Field","name":{"kind":"Name","value":"matches"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"mutationType"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Classification_variant"}}]}}]}}]} as unknown as DocumentNode<VariantLookupQuery, VariantLookupQueryVariables>;

export function useVariantLookupQuery(options: Apollo.useQuery.Options<VariantLookupQuery, VariantLookupQueryVariables>) {
  return Apollo.useQuery(VariantLookupDocument, options);
}
