/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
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

export type VariantDetailsQueryVariables = Exact<{
  id: string | number;
}>;


export type VariantDetailsQuery = { geneVariant: { published: boolean, mutationType: MutationType, proteinChange: string | null, transcriptReference: string, genomicPosition: string | null, rsId: string | null, exonNumber: number | null, domainAffected: string | null, wildTypeSequence: string | null, mutantSequence: string | null, alleleFrequency: number | null, numberOfPatients: number, sourceDescription: string | null, tags: Array<string>, id: string, cdnaChange: string, pathogenicity: Pathogenicity, classifiedAsOf: string | null, clinicalSignificance: string | null, sourceType: string, sourceReference: string | null } | null };

export type VariantDetails_VariantFragment = { published: boolean, mutationType: MutationType, proteinChange: string | null, transcriptReference: string, genomicPosition: string | null, rsId: string | null, exonNumber: number | null, domainAffected: string | null, wildTypeSequence: string | null, mutantSequence: string | null, alleleFrequency: number | null, numberOfPatients: number, sourceDescription: string | null, tags: Array<string>, id: string, cdnaChange: string, pathogenicity: Pathogenicity, classifiedAsOf: string | null, clinicalSignificance: string | null, sourceType: string, sourceReference: string | null };

export const VariantDetails_VariantFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"VariantDetails_variant"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GeneVariant"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Classification_variant"}},{"kind":"Field","name":{"kind":"Name","value":"published"}},{"kind":"Field","name":{"kind":"Name","value":"mutationType"}},{"kind":"Field","name":{"kind":"Name","value":"proteinChange"}},{"kind":"Field","name":{"kind":"Name","value":"transcriptReference"}},{"kind":"Field","name":{"kind":"Name","value":"genomicPosition"}},{"kind":"Field","name":{"kind":"Name","value":"rsId"}},{"kind":"Field","name":{"kind":"Name","value":"exonNumber"}},{"kind":"Field","name":{"kind":"Name","value":"domainAffected"}},{"kind":"Field","name":{"kind":"Name","value":"wildTypeSequence"}},{"kind":"Field","name":{"kind":"Name","value":"mutantSequence"}},{"kind":"Field","name":{"kind":"Name","value":"alleleFrequency"}},{"kind":"Field","name":{"kind":"Name","value":"numberOfPatients"}},{"kind":"Field","name":{"kind":"Name","value":"sourceDescription"}},{"kind":"Field","name":{"kind":"Name","value":"tags"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Classification_variant"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GeneVariant"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"cdnaChange"}},{"kind":"Field","name":{"kind":"Name","value":"pathogenicity"}},{"kind":"Field","name":{"kind":"Name","value":"classifiedAsOf"}},{"kind":"Field","name":{"kind":"Name","value":"clinicalSignificance"}},{"kind":"Field","name":{"kind":"Name","value":"sourceType"}},{"kind":"Field","name":{"kind":"Name","value":"sourceReference"}}]}}]} as unknown as DocumentNode<VariantDetails_VariantFragment, unknown>;
export const VariantDetailsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"VariantDetails"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"geneVariant"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"VariantDetails_variant"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Classification_variant"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GeneVariant"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"cdnaChange"}},{"kind":"Field","name":{"kind":"Name","value":"pathogenicity"}},{"kind":"Field","name":{"kind":"Name","value":"classifiedAsOf"}},{"kind":"Field","name":{"kind":"Name","value":"clinicalSignificance"}},{"kind":"Field","name":{"kind":"Name","value":"sourceType"}},{"kind":"Field","name":{"kind":"Name","value":"sourceReference"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"VariantDetails_variant"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GeneVariant"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Classification_variant"}},{"kind":"Field","name":{"kind":"Name","value":"published"}},{"kind":"Field","name":{"kind":"Name","value":"mutationType"}},{"kind":"Field","name":{"kind":"Name","value":"proteinChange"}},{"kind":"Field","name":{"kind":"Name","value":"transcriptReference"}},{"kind":"Field","name":{"kind":"Name","value":"genomicPosition"}},{"kind":"Field","name":{"kind":"Name","value":"rsId"}},{"kind":"Field","name":{"kind":"Name","value":"exonNumber"}},{"kind":"Field","name":{"kind":"Name","value":"domainAffected"}},{"kind":"Field","name":{"kind":"Name","value":"wildTypeSequence"}},{"kind":"Field","name":{"kind":"Name","value":"mutantSequence"}},{"kind":"Field","name":{"kind":"Name","value":"alleleFrequency"}},{"kind":"Field","name":{"kind":"Name","value":"numberOfPatients"}},{"kind":"Field","name":{"kind":"Name","value":"sourceDescription"}},{"kind":"Field","name":{"kind":"Name","value":"tags"}}]}}]} as unknown as DocumentNode<VariantDetailsQuery, VariantDetailsQueryVariables>;

export function useVariantDetailsQuery(options: Apollo.useQuery.Options<VariantDetailsQuery, VariantDetailsQueryVariables>) {
  return Apollo.useQuery(VariantDetailsDocument, options);
}
