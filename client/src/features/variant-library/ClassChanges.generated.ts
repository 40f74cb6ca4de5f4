/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../lib/api/schema.generated';

import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type ShownClassChangeFragment = { id: string, createdAt: string, variantId: string, cdnaChange: string, previous: Types.Pathogenicity | null, pathogenicity: Types.Pathogenicity, sourceType: string, sourceReference: string | null, classifiedAsOf: string | null };

export type VariantNoticesQueryVariables = Exact<{ [key: string]: never; }>;


export type VariantNoticesQuery = { variantNotices: { isOn: boolean, names: Array<string>, changes: Array<{ id: string, createdAt: string, variantId: string, cdnaChange: string, previous: Types.Pathogenicity | null, pathogenicity: Types.Pathogenicity, sourceType: string, sourceReference: string | null, classifiedAsOf: string | null }> } };

export type VariantNoticesSetMutationVariables = Exact<{
  isOn: boolean;
}>;


export type VariantNoticesSetMutation = { result: { userErrors: Array<{ code: Types.ErrorCode, field: string | null, limit: number | null }> } };

export const ShownClassChangeFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ShownClassChange"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ClassChange"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"variantId"}},{"kind":"Field","name":{"kind":"Name","value":"cdnaChange"}},{"kind":"Field","name":{"kind":"Name","value":"previous"}},{"kind":"Field","name":{"kind":"Name","value":"pathogenicity"}},{"kind":"Field","name":{"kind":"Name","value":"sourceType"}},{"kind":"Field","name":{"kind":"Name","value":"sourceReference"}},{"kind":"Field","name":{"kind":"Name","value":"classifiedAsOf"}}]}}]} as unknown as DocumentNode<ShownClassChangeFragment, unknown>;
export const VariantNoticesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"VariantNotices"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"variantNotices"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"isOn"}},{"kind":"Field","name":{"kind":"Name","value":"names"}},{"kind":"Field","name":{"kind":"Name","value":"changes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ShownClassChange"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ShownClassChange"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ClassChange"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"variantId"}},{"kind":"Field","name":{"kind":"Name","value":"cdnaChange"}},{"kind":"Field","name":{"kind":"Name","value":"previous"}},{"kind":"Field","name":{"kind":"Name","value":"pathogenicity"}},{"kind":"Field","name":{"kind":"Name","value":"sourceType"}},{"kind":"Field","name":{"kind":"Name","value":"sourceReference"}},{"kind":"Field","name":{"kind":"Name","value":"classifiedAsOf"}}]}}]} as unknown as DocumentNode<VariantNoticesQuery, VariantNoticesQueryVariables>;
export const VariantNoticesSetDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"VariantNoticesSet"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"isOn"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"result"},"name":{"kind":"Name","value":"variantNoticesSet"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"isOn"},"value":{"kind":"Variable","name":{"kind":"Name","value":"isOn"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Problem"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Problem"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"UserError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"field"}},{"kind":"Field","name":{"kind":"Name","value":"limit"}}]}}]} as unknown as DocumentNode<VariantNoticesSetMutation, VariantNoticesSetMutationVariables>;

export function useVariantNoticesQuery(options?: Apollo.useQuery.Options<VariantNoticesQuery, VariantNoticesQueryVariables>) {
  return Apollo.useQuery(VariantNoticesDocument, options);
}
export function useVariantNoticesSetMutation(options?: Apollo.useMutation.Options<VariantNoticesSetMutation, VariantNoticesSetMutationVariables>) {
  return Apollo.useMutation(VariantNoticesSetDocument, options);
}
