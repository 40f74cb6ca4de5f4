/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../api/schema.generated';

import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type ReportReferenceQueryVariables = Exact<{ [key: string]: never; }>;


export type ReportReferenceQuery = { geneReferenceJson: string };


export const ReportReferenceDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"ReportReference"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"geneReferenceJson"}}]}}]} as unknown as DocumentNode<ReportReferenceQuery, ReportReferenceQueryVariables>;

export function useReportReferenceQuery(options?: Apollo.useQuery.Options<ReportReferenceQuery, ReportReferenceQueryVariables>) {
  return Apollo.useQuery(ReportReferenceDocument, options);
}
