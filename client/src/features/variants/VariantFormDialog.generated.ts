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

/** In an update, a field left out keeps its value, and null clears it. */
export type GeneVariantInput = {
  /** From 0 to 1. */
  alleleFrequency?: number | null | undefined;
  /** Required. */
  cdnaChange?: string | null | undefined;
  /** The date of the class, which may since have changed: YYYY[-MM[-DD]]. */
  classifiedAsOf?: string | null | undefined;
  /** The class in the words of the source. */
  clinicalSignificance?: string | null | undefined;
  /** The part of the protein. */
  domainAffected?: string | null | undefined;
  /** Counted from 1. */
  exonNumber?: number | null | undefined;
  /** Such as NC_000009.12:g.2718078. */
  genomicPosition?: string | null | undefined;
  /** The changed bases. */
  mutantSequence?: string | null | undefined;
  /** MISSENSE by default. */
  mutationType?: MutationType | null | undefined;
  /** The name as its source spells it. By default, a cdnaChange that had to be normalised. */
  nameAsPublished?: string | null | undefined;
  /** Never shown to anyone but admins. */
  notes?: string | null | undefined;
  /** 0 by default. */
  numberOfPatients?: number | null | undefined;
  /** PATHOGENIC by default. */
  pathogenicity?: Pathogenicity | null | undefined;
  /** Such as p.(Cys113Ter). */
  proteinChange?: string | null | undefined;
  /** False by default. */
  published?: boolean | null | undefined;
  /** The dbSNP id, such as rs202036979. */
  rsId?: string | null | undefined;
  /** More about the source. */
  sourceDescription?: string | null | undefined;
  /** A link, PMID, DOI or accession. */
  sourceReference?: string | null | undefined;
  /** Required. Free text. */
  sourceType?: string | null | undefined;
  /** At most 20. */
  tags?: Array<string> | null | undefined;
  /** By default, that of the gene. */
  transcriptReference?: string | null | undefined;
  /** The reference bases. */
  wildTypeSequence?: string | null | undefined;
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

export type GeneVariantCreateMutationVariables = Exact<{
  input: GeneVariantInput;
}>;


export type GeneVariantCreateMutation = { result: { userErrors: Array<{ code: ErrorCode, field: string | null, limit: number | null }> } };

export type GeneVariantUpdateMutationVariables = Exact<{
  id: string | number;
  input: GeneVariantInput;
  expectedVersion?: number | null | undefined;
}>;


export type GeneVariantUpdateMutation = { result: { userErrors: Array<{ code: ErrorCode, field: string | null, limit: number | null }> } };


export const GeneVariantCreateDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"GeneVariantCreate"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"GeneVariantInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"result"},"name":{"kind":"Name","value":"geneVariantCreate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Problem"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Problem"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"UserError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"field"}},{"kind":"Field","name":{"kind":"Name","value":"limit"}}]}}]} as unknown as DocumentNode<GeneVariantCreateMutation, GeneVariantCreateMutationVariables>;
export const GeneVariantUpdateDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"GeneVariantUpdate"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"GeneVariantInput"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"expectedVersion"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"result"},"name":{"kind":"Name","value":"geneVariantUpdate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}},{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}},{"kind":"Argument","name":{"kind":"Name","value":"expectedVersion"},"value":{"kind":"Variable","name":{"kind":"Name","value":"expectedVersion"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Problem"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Problem"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"UserError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"field"}},{"kind":"Field","name":{"kind":"Name","value":"limit"}}]}}]} as unknown as DocumentNode<GeneVariantUpdateMutation, GeneVariantUpdateMutationVariables>;

export function useGeneVariantCreateMutation(options?: Apollo.useMutation.Options<GeneVariantCreateMutation, GeneVariantCreateMutationVariables>) {
  return Apollo.useMutation(GeneVariantCreateDocument, options);
}
export function useGeneVariantUpdateMutation(options?: Apollo.useMutation.Options<GeneVariantUpdateMutation, GeneVariantUpdateMutationVariables>) {
  return Apollo.useMutation(GeneVariantUpdateDocument, options);
}
