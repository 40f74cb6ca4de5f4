import { maxAliasesRule } from '@escape.tech/graphql-armor-max-aliases';
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import type { GraphQLError, ValidationContext, ValidationRule } from 'graphql';
import { maxFieldsRule } from './max-fields-rule';

// The figures are repeated in docs/api.md.
export const MAX_BODY_BYTES = 100_000;
export const MAX_TOKENS = 2000;
export const MAX_VALIDATION_ERRORS = 10;
export const MAX_ROWS = 1000;
export const MAX_SOCKETS = 10_000;
export const MAX_SOCKET_MESSAGE_BYTES = 64_000;
export const MAX_SUBSCRIPTIONS_PER_SOCKET = 20;

/** By default these rules throw, which would read as our failure rather than the query's. */
const asValidationError = {
  propagateOnRejection: false,
  onReject: [
    (context: ValidationContext | null, error: GraphQLError): void => context?.reportError(error),
  ],
};

export const limitRules: ValidationRule[] = [
  maxAliasesRule({ n: 15, ...asValidationError }),
  maxDepthRule({ n: 10, flattenFragments: true, ...asValidationError }),
  maxFieldsRule(500),
];
