/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import * as Apollo from '@apollo/client/react';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** AAL1: a password. AAL2: a password and a verified second factor. */
export type AssuranceLevel =
  | 'AAL1'
  | 'AAL2';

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

/** A right that comes with a role. */
export type Permission =
  | 'MANAGE_INBOX'
  | 'MANAGE_RESOURCES'
  | 'MANAGE_USERS'
  | 'MANAGE_VARIANTS'
  | 'OWN_ACCOUNT'
  | 'PUBLIC'
  | 'READ_CHAT_LOGS'
  | 'READ_LIBRARY';

/** Changes to a profile. A field that is left out keeps its value. */
export type ProfileInput = {
  /** Required of parents. */
  childName?: string | null | undefined;
  /** Required. */
  city?: string | null | undefined;
  /** Required: an ISO 3166-1 alpha-2 code. */
  country?: string | null | undefined;
  /** Required. */
  forename?: string | null | undefined;
  /** The language of her mail: en, ru or pt. */
  language?: string | null | undefined;
  /** Required of specialists. */
  organization?: string | null | undefined;
  /** By default, that of the country. */
  phoneCountryCode?: string | null | undefined;
  /** As it is written at home, or with a + code. */
  phoneNumber?: string | null | undefined;
  /** False by default. */
  receiveNewsletter?: boolean | null | undefined;
  /** Required. */
  surname?: string | null | undefined;
  /** Required. */
  title?: Title | null | undefined;
  /** Required. */
  userType?: UserType | null | undefined;
  /** Required of parents: 1900 to this year. */
  yearOfBirth?: number | null | undefined;
};

/** What an account is trusted with. */
export type Role =
  | 'ADMIN'
  | 'MODERATOR'
  | 'USER';

/** A form of address. */
export type Title =
  | 'DR'
  | 'MD'
  | 'MR'
  | 'MRS'
  | 'MS'
  | 'PROF';

/** Why someone joined. */
export type UserType =
  | 'PARENT'
  | 'SPECIALIST';

export type OwnProfileQueryVariables = Exact<{ [key: string]: never; }>;


export type OwnProfileQuery = { viewer: { id: string, language: string, profile: { id: string, userType: UserType, title: Title, forename: string, surname: string, childName: string | null, yearOfBirth: number | null, organization: string | null, country: string, city: string, phoneNumber: string | null, phoneCountryCode: string, receiveNewsletter: boolean } | null } | null };

export type ProfileUpdateMutationVariables = Exact<{
  input: ProfileInput;
}>;


export type ProfileUpdateMutation = { result: { viewer: { id: string, email: string, role: Role, permissions: Array<Permission>, assuranceLevel: AssuranceLevel, emailConfirmedAt: string | null, createdAt: string, profile: { id: string, forename: string, country: string } | null } | null, userErrors: Array<{ code: ErrorCode, field: string | null, limit: number | null }> } };


export const OwnProfileDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"OwnProfile"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"viewer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"language"}},{"kind":"Field","name":{"kind":"Name","value":"profile"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"userType"}},{"kind":"Field","name":{"kind":"Name","value":"title"}},{"kind":"Field","name":{"kind":"Name","value":"forename"}},{"kind":"Field","name":{"kind":"Name","value":"surname"}},{"kind":"Field","name":{"kind":"Name","value":"childName"}},{"kind":"Field","name":{"kind":"Name","value":"yearOfBirth"}},{"kind":"Field","name":{"kind":"Name","value":"organization"}},{"kind":"Field","name":{"kind":"Name","value":"country"}},{"kind":"Field","name":{"kind":"Name","value":"city"}},{"kind":"Field","name":{"kind":"Name","value":"phoneNumber"}},{"kind":"Field","name":{"kind":"Name","value":"phoneCountryCode"}},{"kind":"Field","name":{"kind":"Name","value":"receiveNewsletter"}}]}}]}}]}}]} as unknown as DocumentNode<OwnProfileQuery, OwnProfileQueryVariables>;
export const ProfileUpdateDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"ProfileUpdate"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ProfileInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"result"},"name":{"kind":"Name","value":"profileUpdate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"viewer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"SessionViewer"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Problem"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SessionViewer"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Viewer"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"permissions"}},{"kind":"Field","name":{"kind":"Name","value":"assuranceLevel"}},{"kind":"Field","name":{"kind":"Name","value":"emailConfirmedAt"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"profile"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"forename"}},{"kind":"Field","name":{"kind":"Name","value":"country"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Problem"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"UserError"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"field"}},{"kind":"Field","name":{"kind":"Name","value":"limit"}}]}}]} as unknown as DocumentNode<ProfileUpdateMutation, ProfileUpdateMutationVariables>;

export function useOwnProfileQuery(options?: Apollo.useQuery.Options<OwnProfileQuery, OwnProfileQueryVariables>) {
  return Apollo.useQuery(OwnProfileDocument, options);
}
export function useProfileUpdateMutation(options?: Apollo.useMutation.Options<ProfileUpdateMutation, ProfileUpdateMutationVariables>) {
  return Apollo.useMutation(ProfileUpdateDocument, options);
}
