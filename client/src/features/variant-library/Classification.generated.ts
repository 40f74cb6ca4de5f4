/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../lib/api/schema.generated';

import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type Classification_VariantFragment = { id: string, cdnaChange: string, pathogenicity: Types.Pathogenicity, classifiedAsOf: string | null, classSeenOn: string | null, clinicalSignificance: string | null, sourceType: string, sourceReference: string | null };

export const Classification_VariantFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Classification_variant"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"GeneVariant"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"cdnaChange"}},{"kind":"Field","name":{"kind":"Name","value":"pathogenicity"}},{"kind":"Field","name":{"kind":"Name","value":"classifiedAsOf"}},{"kind":"Field","name":{"kind":"Name","value":"classSeenOn"}},{"kind":"Field","name":{"kind":"Name","value":"clinicalSignificance"}},{"kind":"Field","name":{"kind":"Name","value":"sourceType"}},{"kind":"Field","name":{"kind":"Name","value":"sourceReference"}}]}}]} as unknown as DocumentNode<Classification_VariantFragment, unknown>;


