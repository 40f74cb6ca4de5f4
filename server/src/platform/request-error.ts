import { GraphQLError } from 'graphql';

export const HTTP_STATUSES = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  BAD_USER_INPUT: 400,
  ANSWER_LOST: 409,
  OUTCOME_UNKNOWN: 409,
  IDEMPOTENCY_KEY_REUSED: 422,
  TOO_MANY_REQUESTS: 429,
};

/** A request that the calling program got wrong, may not make, or must look into. Shown to it as it is. */
export class RequestError extends GraphQLError {
  constructor(
    readonly code: keyof typeof HTTP_STATUSES,
    message: string,
  ) {
    super(message, { extensions: { code } });
  }
}
