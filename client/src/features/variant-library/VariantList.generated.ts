/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** A variant must meet every condition that is given. */
export type GeneVariantFilter = {
  /** This normalised name, such as c.8_11del. For others, see geneVariantLookup. */
  cdnaChange?: string | null | undefined;
  /** Added or edited at or after this time. */
  changedSince?: string | null | undefined;
  /** In this exon. */
  exonNumber?: number | null | undefined;
  /** Any of these. */
  mutationType?: Array<MutationType> | null | undefined;
  /** Any of these. */
  pathogenicity?: Array<Pathogenicity> | null | undefined;
  /** Starts at or after this c. position. c.-6 is -6; c.*6 follows every number. */
  positionFrom?: number | null | undefined;
  /** Starts at or before this c. position. c.1356+3 counts as 1356. */
  positionTo?: number | null | undefined;
  /** This protein name, such as p.(Cys113Ter) or C113X. */
  proteinChange?: string | null | undefined;
  /** Starts at this residue of the protein. */
  proteinPosition?: number | null | undefined;
  /** Words of its names, rsID, source, domain or tags. */
  search?: string | null | undefined;
};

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

export type VariantListQueryVariables = Exact<{
  filter?: GeneVariantFilter | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type VariantListQuery = { geneVariants: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ id: string, cdnaChange: string, proteinChange: string | null, mutationType: MutationType, pathogenicity: Pathogenicity, classifiedAsOf: string | null, sourceType: string, numberOfPatients: number }> } };

export type VariantRows_VariantFragment = { id: string, cdnaChange: string, proteinChange: string | null, mutationType: MutationType, pathogenicity: Pathogenicity, classifiedAsOf: string | null, sourceType: string, numberOfPatients: number };

export const VariantRows_VariantFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"VariantRows_variant"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GeneVariant"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"cdnaChange"}},{"kind":"Field","name":{"kind":"Name","value":"proteinChange"}},{"kind":"Field","name":{"kind":"Name","value":"mutationType"}},{"kind":"Field","name":{"kind":"Name","value":"pathogenicity"}},{"kind":"Field","name":{"kind":"Name","value":"classifiedAsOf"}},{"kind":"Field","name":{"kind":"Name","value":"sourceType"}},{"kind":"Field","name":{"kind":"Name","value":"numberOfPatients"}}]}}]} as unknown as DocumentNode<VariantRows_VariantFragment, unknown>;
export const VariantListDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"VariantList"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"GeneVariantFilter"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"geneVariants"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}},{"kind":"Argument","name":{"kind":"Name","value":"orderBy"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"field"},"value":{"kind":"EnumValue","value":"POSITION"}}]}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"VariantRows_variant"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"VariantRows_variant"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GeneVariant"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"cdnaChange"}},{"kind":"Field","name":{"kind":"Name","value":"proteinChange"}},{"kind":"Field","name":{"kind":"Name","value":"mutationType"}},{"kind":"Field","name":{"kind":"Name","value":"pathogenicity"}},{"kind":"Field","name":{"kind":"Name","value":"classifiedAsOf"}},{"kind":"Field","name":{"kind":"Name","value":"sourceType"}},{"kind":"Field","name":{"kind":"Name","value":"numberOfPatients"}}]}}]} as unknown as DocumentNode<VariantListQuery, VariantListQueryVariables>;

export function useVariantListQuery(options?: Apollo.useQuery.Options<VariantListQuery, VariantListQueryVariables>) {
  return Apollo.useQuery(VariantListDocument, options);
}
