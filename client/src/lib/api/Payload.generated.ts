/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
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

export type ProblemFragment = { code: ErrorCode, field: string | null, limit: number | null };

export const ProblemFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Problem"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"UserError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"field"}},{"kind":"Field","name":{"kind":"Name","value":"limit"}}]}}]} as unknown as DocumentNode<ProblemFragment, unknown>;


