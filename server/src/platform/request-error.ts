import { GraphQLError } from 'graphql';

export const HTTP_STATUSES = { UNAUTHENTICATED: 401, FORBIDDEN: 403, BAD_USER_INPUT: 400 };

/** A request that the calling program got wrong, or may not make. Shown to it as it is. */
export class RequestError extends GraphQLError {
  constructor(
    readonly code: keyof typeof HTTP_STATUSES,
    message: string,
  ) {
    super(message, { extensions: { code } });
  }
}
