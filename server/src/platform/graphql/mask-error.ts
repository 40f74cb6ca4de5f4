import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { logRefusals } from '../access/access-log';
import type { Log } from '../log';
import type { Plugin } from './operation';

/** What went wrong on our side. Undefined for a message that is meant for the caller. */
function failureBehind(error: unknown): unknown {
  if (!(error instanceof GraphQLError)) return error;
  // Apollo gives a code to what it refuses before running, such as a value that a scalar threw on.
  if (!error.path && error.extensions.code) return undefined;
  return error.originalError instanceof GraphQLError ? undefined : error.originalError;
}

/** Lets our own messages through. Of any other failure, callers learn nothing. */
export function maskError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  if (!failureBehind(error)) return formatted;
  const extensions = { code: 'INTERNAL_SERVER_ERROR' };
  return { message: 'Internal server error', path: formatted.path, extensions };
}

/** Logs an error if `maskError` hides it. */
export function logFailure(log: Log, error: GraphQLError, requestId?: string): void {
  const err = failureBehind(error);
  if (err) log.error({ err, path: error.path, requestId }, 'A GraphQL operation failed');
}

export function logFailures(log: Log): Plugin {
  return {
    requestDidStart: () =>
      Promise.resolve({
        didEncounterErrors({ errors, contextValue: { requestId } }) {
          for (const error of errors) logFailure(log, error, requestId);
          const codes = errors.map(({ extensions }) => extensions.code);
          logRefusals(log, codes, { requestId, route: '/graphql' });
          return Promise.resolve();
        },
      }),
  };
}
