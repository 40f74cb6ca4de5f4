/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../lib/api/schema.generated';

import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type AdminTasksQueryVariables = Exact<{ [key: string]: never; }>;


export type AdminTasksQuery = { adminTasks: Array<{ name: string, count: number, title: string, action: string, page: string }> };

export type AdminTasksChangedSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type AdminTasksChangedSubscription = { adminTasksChanged: { topic: string } };

export type AdminGuideQueryVariables = Exact<{ [key: string]: never; }>;


export type AdminGuideQuery = { adminGuide: string };


export const AdminTasksDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"AdminTasks"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"adminTasks"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"count"}},{"kind":"Field","name":{"kind":"Name","value":"title"}},{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"page"}}]}}]}}]} as unknown as DocumentNode<AdminTasksQuery, AdminTasksQueryVariables>;
export const AdminTasksChangedDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"AdminTasksChanged"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"adminTasksChanged"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"topic"}}]}}]}}]} as unknown as DocumentNode<AdminTasksChangedSubscription, AdminTasksChangedSubscriptionVariables>;
export const AdminGuideDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"AdminGuide"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"adminGuide"}}]}}]} as unknown as DocumentNode<AdminGuideQuery, AdminGuideQueryVariables>;

export function useAdminTasksQuery(options?: Apollo.useQuery.Options<AdminTasksQuery, AdminTasksQueryVariables>) {
  return Apollo.useQuery(AdminTasksDocument, options);
}
export function useAdminTasksChangedSubscription(options?: Apollo.useSubscription.Options<AdminTasksChangedSubscription, AdminTasksChangedSubscriptionVariables>) {
  return Apollo.useSubscription(AdminTasksChangedDocument, options);
}
export function useAdminGuideQuery(options?: Apollo.useQuery.Options<AdminGuideQuery, AdminGuideQueryVariables>) {
  return Apollo.useQuery(AdminGuideDocument, options);
}
