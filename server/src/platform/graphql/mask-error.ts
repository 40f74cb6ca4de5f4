import { GraphQLError } from 'graphql';
import type { Log } from '../log';

/** Lets our own messages through. Any other failure is logged, and callers learn nothing of it. */
export function maskError(error: GraphQLError, log: Log, requestId?: string): GraphQLError {
  const { originalError: cause = error, path } = error;
  if (cause instanceof GraphQLError) return error;

  log.error({ err: cause, path, requestId }, 'A GraphQL operation failed');
  const extensions = { code: 'INTERNAL_SERVER_ERROR' };
  return new GraphQLError('Internal server error', { path, extensions });
}
