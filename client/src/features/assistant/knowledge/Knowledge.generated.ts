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
  | 'INVALID_CHOICE'
  | 'INVALID_CODE'
  | 'INVALID_COUNT'
  | 'INVALID_CREDENTIALS'
  | 'INVALID_DATE'
  | 'INVALID_EMAIL'
  | 'INVALID_EMERGENCY_NUMBER'
  | 'INVALID_EXON'
  | 'INVALID_FREQUENCY'
  | 'INVALID_LINK'
  | 'INVALID_PASSKEY'
  | 'INVALID_PHONE'
  | 'INVALID_PHONE_CODE'
  | 'INVALID_RS_ID'
  | 'INVALID_SOURCE'
  | 'INVALID_URL'
  | 'INVALID_YEAR'
  | 'LAST_ADMIN'
  | 'LOGIN_EXPIRED'
  | 'NOT_FOUND'
  | 'PASSWORDS_DIFFER'
  | 'PASSWORD_TOO_SHORT'
  | 'QUESTION_REQUIRED'
  | 'QUOTES_CHAT'
  | 'REQUIRED'
  | 'SIGN_UP_REFUSED'
  | 'SOURCE_AND_CDNA_REQUIRED'
  | 'SOURCE_REQUIRED'
  | 'TITLE_AND_DESCRIPTION_REQUIRED'
  | 'TOO_LONG'
  | 'TOO_MANY_ATTEMPTS'
  | 'TOO_MANY_LINES'
  | 'TOO_MANY_MESSAGES'
  | 'TOO_MANY_TAGS'
  | 'UPLOAD_FAILED'
  | 'WRONG_PASSWORD';

/** An entry must meet every condition that is given. */
export type KnowledgeEntryFilter = {
  /** Only published entries, or only drafts. */
  published?: boolean | null | undefined;
  /** Words of its text, in any language. */
  search?: string | null | undefined;
};

/** In an update, a field left out keeps its value, and null clears it. */
export type KnowledgeEntryInput = {
  /** In English. */
  en?: KnowledgeTextInput | null | undefined;
  /** In Brazilian Portuguese. */
  pt?: KnowledgeTextInput | null | undefined;
  /** False by default. */
  published?: boolean | null | undefined;
  /** In Russian. */
  ru?: KnowledgeTextInput | null | undefined;
  /** At most 10. One is required to publish. */
  sources?: Array<KnowledgeSourceInput> | null | undefined;
};

/** Where the facts of an entry come from. */
export type KnowledgeSourceInput = {
  /** A short name. */
  title: string;
  /** An http or https link. */
  url: string;
};

/** The whole text of one language. With no question, there is none. */
export type KnowledgeTextInput = {
  /** Markdown, at most 2,000 characters. Required to publish. */
  answer?: string | null | undefined;
  /** At most 100. */
  keywords?: Array<string> | null | undefined;
  /** At most 100. */
  phrasings?: Array<string> | null | undefined;
  /** At most 200 characters. */
  question?: string | null | undefined;
};

export type EditableTextFragment = { question: string, answer: string, phrasings: Array<string>, keywords: Array<string> };

export type EditableEntryFragment = { id: string, version: number, promptedBy: string | null, published: boolean, en: { question: string, answer: string, phrasings: Array<string>, keywords: Array<string> } | null, ru: { question: string, answer: string, phrasings: Array<string>, keywords: Array<string> } | null, pt: { question: string, answer: string, phrasings: Array<string>, keywords: Array<string> } | null, sources: Array<{ title: string, url: string }> };

export type KnowledgeAdminQueryVariables = Exact<{
  filter?: KnowledgeEntryFilter | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type KnowledgeAdminQuery = { knowledgeEntries: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ id: string, version: number, promptedBy: string | null, published: boolean, en: { question: string, answer: string, phrasings: Array<string>, keywords: Array<string> } | null, ru: { question: string, answer: string, phrasings: Array<string>, keywords: Array<string> } | null, pt: { question: string, answer: string, phrasings: Array<string>, keywords: Array<string> } | null, sources: Array<{ title: string, url: string }> }> } };

export type KnowledgeEntryCreateMutationVariables = Exact<{
  input: KnowledgeEntryInput;
  chatLogId?: string | number | null | undefined;
}>;


export type KnowledgeEntryCreateMutation = { result: { userErrors: Array<{ code: ErrorCode, field: string | null, limit: number | null }> } };

export type KnowledgeEntryUpdateMutationVariables = Exact<{
  id: string | number;
  input: KnowledgeEntryInput;
  expectedVersion?: number | null | undefined;
}>;


export type KnowledgeEntryUpdateMutation = { result: { userErrors: Array<{ code: ErrorCode, field: string | null, limit: number | null }> } };

export type KnowledgeEntryDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type KnowledgeEntryDeleteMutation = { result: { userErrors: Array<{ code: ErrorCode, field: string | null, limit: number | null }> } };

export type KnowledgeEntryChangedSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type KnowledgeEntryChangedSubscription = { knowledgeEntryChanged: { id: string | null } };

export const EditableTextFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"EditableText"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"KnowledgeText"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"question"}},{"kind":"Field","name":{"kind":"Name","value":"answer"}},{"kind":"Field","name":{"kind":"Name","value":"phrasings"}},{"kind":"Field","name":{"kind":"Name","value":"keywords"}}]}}]} as unknown as DocumentNode<EditableTextFragment, unknown>;
export const EditableEntryFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"EditableEntry"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"KnowledgeEntry"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"en"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"EditableText"}}]}},{"kind":"Field","name":{"kind":"Name","value":"ru"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"EditableText"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pt"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"EditableText"}}]}},{"kind":"Field","name":{"kind":"Name","value":"sources"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"title"}},{"kind":"Field","name":{"kind":"Name","value":"url"}}]}},{"kind":"Field","name":{"kind":"Name","value":"promptedBy"}},{"kind":"Field","name":{"kind":"Name","value":"published"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"EditableText"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"KnowledgeText"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"question"}},{"kind":"Field","name":{"kind":"Name","value":"answer"}},{"kind":"Field","name":{"kind":"Name","value":"phrasings"}},{"kind":"Field","name":{"kind":"Name","value":"keywords"}}]}}]} as unknown as DocumentNode<EditableEntryFragment, unknown>;
export const KnowledgeAdminDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"KnowledgeAdmin"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"KnowledgeEntryFilter"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"knowledgeEntries"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"EditableEntry"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"EditableText"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"KnowledgeText"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"question"}},{"kind":"Field","name":{"kind":"Name","value":"answer"}},{"kind":"Field","name":{"kind":"Name","value":"phrasings"}},{"kind":"Field","name":{"kind":"Name","value":"keywords"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"EditableEntry"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"KnowledgeEntry"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"en"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"EditableText"}}]}},{"kind":"Field","name":{"kind":"Name","value":"ru"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"EditableText"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pt"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"EditableText"}}]}},{"kind":"Field","name":{"kind":"Name","value":"sources"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"title"}},{"kind":"Field","name":{"kind":"Name","value":"url"}}]}},{"kind":"Field","name":{"kind":"Name","value":"promptedBy"}},{"kind":"Field","name":{"kind":"Name","value":"published"}}]}}]} as unknown as DocumentNode<KnowledgeAdminQuery, KnowledgeAdminQueryVariables>;
export const KnowledgeEntryCreateDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"KnowledgeEntryCreate"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"KnowledgeEntryInput"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"chatLogId"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"result"},"name":{"kind":"Name","value":"knowledgeEntryCreate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}},{"kind":"Argument","name":{"kind":"Name","value":"chatLogId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"chatLogId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Problem"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Problem"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"UserError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"field"}},{"kind":"Field","name":{"kind":"Name","value":"limit"}}]}}]} as unknown as DocumentNode<KnowledgeEntryCreateMutation, KnowledgeEntryCreateMutationVariables>;
export const KnowledgeEntryUpdateDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"KnowledgeEntryUpdate"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"KnowledgeEntryInput"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"expectedVersion"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"result"},"name":{"kind":"Name","value":"knowledgeEntryUpdate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}},{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}},{"kind":"Argument","name":{"kind":"Name","value":"expectedVersion"},"value":{"kind":"Variable","name":{"kind":"Name","value":"expectedVersion"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Problem"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Problem"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"UserError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"field"}},{"kind":"Field","name":{"kind":"Name","value":"limit"}}]}}]} as unknown as DocumentNode<KnowledgeEntryUpdateMutation, KnowledgeEntryUpdateMutationVariables>;
export const KnowledgeEntryDeleteDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"KnowledgeEntryDelete"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"result"},"name":{"kind":"Name","value":"knowledgeEntryDelete"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Problem"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Problem"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"UserError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"field"}},{"kind":"Field","name":{"kind":"Name","value":"limit"}}]}}]} as unknown as DocumentNode<KnowledgeEntryDeleteMutation, KnowledgeEntryDeleteMutationVariables>;
export const KnowledgeEntryChangedDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"KnowledgeEntryChanged"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"knowledgeEntryChanged"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<KnowledgeEntryChangedSubscription, KnowledgeEntryChangedSubscriptionVariables>;

export function useKnowledgeAdminQuery(options?: Apollo.useQuery.Options<KnowledgeAdminQuery, KnowledgeAdminQueryVariables>) {
  return Apollo.useQuery(KnowledgeAdminDocument, options);
}
export function useKnowledgeEntryCreateMutation(options?: Apollo.useMutation.Options<KnowledgeEntryCreateMutation, KnowledgeEntryCreateMutationVariables>) {
  return Apollo.useMutation(KnowledgeEntryCreateDocument, options);
}
export function useKnowledgeEntryUpdateMutation(options?: Apollo.useMutation.Options<KnowledgeEntryUpdateMutation, KnowledgeEntryUpdateMutationVariables>) {
  return Apollo.useMutation(KnowledgeEntryUpdateDocument, options);
}
export function useKnowledgeEntryDeleteMutation(options?: Apollo.useMutation.Options<KnowledgeEntryDeleteMutation, KnowledgeEntryDeleteMutationVariables>) {
  return Apollo.useMutation(KnowledgeEntryDeleteDocument, options);
}
export function useKnowledgeEntryChangedSubscription(options?: Apollo.useSubscription.Options<KnowledgeEntryChangedSubscription, KnowledgeEntryChangedSubscriptionVariables>) {
  return Apollo.useSubscription(KnowledgeEntryChangedDocument, options);
}
