/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** Kinds of mistake. More may be added. */
export type ErrorCode =
  | 'BUSY'
  | 'CONSENT_REQUIRED'
  | 'EDITED_ELSEWHERE'
  | 'FILE_CONTENT_MISMATCH'
  | 'FILE_EMPTY'
  | 'FILE_MISSING'
  | 'FILE_TOO_LARGE'
  | 'FILE_TYPE_NOT_ALLOWED'
  | 'FILE_UNUSABLE'
  | 'INVALID_CHOICE'
  | 'INVALID_CODE'
  | 'INVALID_COUNT'
  | 'INVALID_CREDENTIALS'
  | 'INVALID_DATE'
  | 'INVALID_EMAIL'
  | 'INVALID_EXON'
  | 'INVALID_FREQUENCY'
  | 'INVALID_LINK'
  | 'INVALID_PASSKEY'
  | 'INVALID_PHONE'
  | 'INVALID_PHONE_CODE'
  | 'INVALID_RS_ID'
  | 'INVALID_URL'
  | 'INVALID_YEAR'
  | 'LAST_ADMIN'
  | 'LOGIN_EXPIRED'
  | 'NOT_FOUND'
  | 'PASSWORDS_DIFFER'
  | 'PASSWORD_TOO_SHORT'
  | 'REQUIRED'
  | 'SIGN_UP_REFUSED'
  | 'SOURCE_AND_CDNA_REQUIRED'
  | 'TITLE_AND_DESCRIPTION_REQUIRED'
  | 'TOO_LONG'
  | 'TOO_MANY_ATTEMPTS'
  | 'TOO_MANY_TAGS'
  | 'UPLOAD_FAILED'
  | 'WRONG_PASSWORD';

/** A variant must meet every condition that is given. */
export type GeneVariantFilter = {
  /** Added or edited at or after this time. */
  changedSince?: string | null | undefined;
  /** In this exon. */
  exonNumber?: number | null | undefined;
  /** Any of these. */
  mutationType?: Array<MutationType> | null | undefined;
  /** Any of these. */
  pathogenicity?: Array<Pathogenicity> | null | undefined;
  /** Words of its names, rsID, source, domain or tags. */
  search?: string | null | undefined;
};

/** The order of a list of variants. */
export type GeneVariantOrder = {
  /** ASC by default. */
  direction?: OrderDirection | null | undefined;
  /** What to sort by. */
  field: GeneVariantOrderField;
};

/** What to sort by. */
export type GeneVariantOrderField =
  | 'CREATED_AT'
  | 'MUTATION_TYPE'
  | 'NUMBER_OF_PATIENTS'
  | 'PATHOGENICITY'
  | 'POSITION'
  | 'PUBLISHED'
  | 'UPDATED_AT';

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

/** Ascending or descending. */
export type OrderDirection =
  | 'ASC'
  | 'DESC';

/** The class of a variant. CONFLICTING means that sources disagree, so it is not settled. */
export type Pathogenicity =
  | 'BENIGN'
  | 'CONFLICTING'
  | 'LIKELY_BENIGN'
  | 'LIKELY_PATHOGENIC'
  | 'NOT_CLASSIFIED'
  | 'PATHOGENIC'
  | 'UNCERTAIN_SIGNIFICANCE';

export type EditableVariantFragment = { id: string, version: number, sourceType: string, sourceReference: string | null, sourceDescription: string | null, mutationType: MutationType, genomicPosition: string | null, transcriptReference: string, cdnaChange: string, nameAsPublished: string | null, proteinChange: string | null, rsId: string | null, wildTypeSequence: string | null, mutantSequence: string | null, exonNumber: number | null, domainAffected: string | null, pathogenicity: Pathogenicity, clinicalSignificance: string | null, classifiedAsOf: string | null, alleleFrequency: number | null, numberOfPatients: number, tags: Array<string>, notes: string | null, published: boolean };

export type VariantAdminQueryVariables = Exact<{
  filter?: GeneVariantFilter | null | undefined;
  orderBy?: GeneVariantOrder | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type VariantAdminQuery = { gene: { transcript: string }, allGeneVariants: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ id: string, version: number, sourceType: string, sourceReference: string | null, sourceDescription: string | null, mutationType: MutationType, genomicPosition: string | null, transcriptReference: string, cdnaChange: string, nameAsPublished: string | null, proteinChange: string | null, rsId: string | null, wildTypeSequence: string | null, mutantSequence: string | null, exonNumber: number | null, domainAffected: string | null, pathogenicity: Pathogenicity, clinicalSignificance: string | null, classifiedAsOf: string | null, alleleFrequency: number | null, numberOfPatients: number, tags: Array<string>, notes: string | null, published: boolean }> } };

export type GeneVariantChangedSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type GeneVariantChangedSubscription = { geneVariantChanged: { topic: string } };

export type GeneVariantDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type GeneVariantDeleteMutation = { result: { userErrors: Array<{ code: ErrorCode, field: string | null, limit: number | null }> } };

export const EditableVariantFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"EditableVariant"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GeneVariant"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"sourceType"}},{"kind":"Field","name":{"kind":"Name","value":"sourceReference"}},{"kind":"Field","name":{"kind":"Name","value":"sourceDescription"}},{"kind":"Field","name":{"kind":"Name","value":"mutationType"}},{"kind":"Field","name":{"kind":"Name","value":"genomicPosition"}},{"kind":"Field","name":{"kind":"Name","value":"transcriptReference"}},{"kind":"Field","name":{"kind":"Name","value":"cdnaChange"}},{"kind":"Field","name":{"kind":"Name","value":"nameAsPublished"}},{"kind":"Field","name":{"kind":"Name","value":"proteinChange"}},{"kind":"Field","name":{"kind":"Name","value":"rsId"}},{"kind":"Field","name":{"kind":"Name","value":"wildTypeSequence"}},{"kind":"Field","name":{"kind":"Name","value":"mutantSequence"}},{"kind":"Field","name":{"kind":"Name","value":"exonNumber"}},{"kind":"Field","name":{"kind":"Name","value":"domainAffected"}},{"kind":"Field","name":{"kind":"Name","value":"pathogenicity"}},{"kind":"Field","name":{"kind":"Name","value":"clinicalSignificance"}},{"kind":"Field","name":{"kind":"Name","value":"classifiedAsOf"}},{"kind":"Field","name":{"kind":"Name","value":"alleleFrequency"}},{"kind":"Field","name":{"kind":"Name","value":"numberOfPatients"}},{"kind":"Field","name":{"kind":"Name","value":"tags"}},{"kind":"Field","name":{"kind":"Name","value":"notes"}},{"kind":"Field","name":{"kind":"Name","value":"published"}}]}}]} as unknown as DocumentNode<EditableVariantFragment, unknown>;
export const VariantAdminDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"VariantAdmin"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"GeneVariantFilter"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"orderBy"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"GeneVariantOrder"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"gene"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"transcript"}}]}},{"kind":"Field","name":{"kind":"Name","value":"allGeneVariants"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}},{"kind":"Argument","name":{"kind":"Name","value":"orderBy"},"value":{"kind":"Variable","name":{"kind":"Name","value":"orderBy"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"EditableVariant"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"EditableVariant"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GeneVariant"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"sourceType"}},{"kind":"Field","name":{"kind":"Name","value":"sourceReference"}},{"kind":"Field","name":{"kind":"Name","value":"sourceDescription"}},{"kind":"Field","name":{"kind":"Name","value":"mutationType"}},{"kind":"Field","name":{"kind":"Name","value":"genomicPosition"}},{"kind":"Field","name":{"kind":"Name","value":"transcriptReference"}},{"kind":"Field","name":{"kind":"Name","value":"cdnaChange"}},{"kind":"Field","name":{"kind":"Name","value":"nameAsPublished"}},{"kind":"Field","name":{"kind":"Name","value":"proteinChange"}},{"kind":"Field","name":{"kind":"Name","value":"rsId"}},{"kind":"Field","name":{"kind":"Name","value":"wildTypeSequence"}},{"kind":"Field","name":{"kind":"Name","value":"mutantSequence"}},{"kind":"Field","name":{"kind":"Name","value":"exonNumber"}},{"kind":"Field","name":{"kind":"Name","value":"domainAffected"}},{"kind":"Field","name":{"kind":"Name","value":"pathogenicity"}},{"kind":"Field","name":{"kind":"Name","value":"clinicalSignificance"}},{"kind":"Field","name":{"kind":"Name","value":"classifiedAsOf"}},{"kind":"Field","name":{"kind":"Name","value":"alleleFrequency"}},{"kind":"Field","name":{"kind":"Name","value":"numberOfPatients"}},{"kind":"Field","name":{"kind":"Name","value":"tags"}},{"kind":"Field","name":{"kind":"Name","value":"notes"}},{"kind":"Field","name":{"kind":"Name","value":"published"}}]}}]} as unknown as DocumentNode<VariantAdminQuery, VariantAdminQueryVariables>;
export const GeneVariantChangedDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"GeneVariantChanged"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"geneVariantChanged"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"topic"}}]}}]}}]} as unknown as DocumentNode<GeneVariantChangedSubscription, GeneVariantChangedSubscriptionVariables>;
export const GeneVariantDeleteDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"GeneVariantDelete"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"result"},"name":{"kind":"Name","value":"geneVariantDelete"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Problem"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Problem"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"UserError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"field"}},{"kind":"Field","name":{"kind":"Name","value":"limit"}}]}}]} as unknown as DocumentNode<GeneVariantDeleteMutation, GeneVariantDeleteMutationVariables>;

export function useVariantAdminQuery(options?: Apollo.useQuery.Options<VariantAdminQuery, VariantAdminQueryVariables>) {
  return Apollo.useQuery(VariantAdminDocument, options);
}
export function useGeneVariantChangedSubscription(options?: Apollo.useSubscription.Options<GeneVariantChangedSubscription, GeneVariantChangedSubscriptionVariables>) {
  return Apollo.useSubscription(GeneVariantChangedDocument, options);
}
export function useGeneVariantDeleteMutation(options?: Apollo.useMutation.Options<GeneVariantDeleteMutation, GeneVariantDeleteMutationVariables>) {
  return Apollo.useMutation(GeneVariantDeleteDocument, options);
}
