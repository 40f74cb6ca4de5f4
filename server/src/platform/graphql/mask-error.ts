import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Log } from '../log';

/** Lets our own messages through. Any other failure is logged, and callers learn nothing of it. */
export function maskError(
  formatted: GraphQLFormattedError,
  error: unknown,
  log: Log,
): GraphQLFormattedError {
  const cause = error instanceof GraphQLError ? (error.originalError ?? error) : error;
  const isCallersMistake = formatted.extensions?.code === 'BAD_USER_INPUT';
  if (cause instanceof GraphQLError || isCallersMistake) return formatted;

  log.error({ err: cause, path: formatted.path }, 'A GraphQL operation failed');
  return {
    message: 'Internal server error',
    path: formatted.path,
    extensions: { code: 'INTERNAL_SERVER_ERROR' },
  };
}
