/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../lib/api/schema.generated';

import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type UnlistedVariantsQueryVariables = Exact<{ [key: string]: never; }>;


export type UnlistedVariantsQuery = { unlistedVariants: Array<string> };


export const UnlistedVariantsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"UnlistedVariants"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"unlistedVariants"}}]}}]} as unknown as DocumentNode<UnlistedVariantsQuery, UnlistedVariantsQueryVariables>;

export function useUnlistedVariantsQuery(options?: Apollo.useQuery.Options<UnlistedVariantsQuery, UnlistedVariantsQueryVariables>) {
  return Apollo.useQuery(UnlistedVariantsDocument, options);
}
