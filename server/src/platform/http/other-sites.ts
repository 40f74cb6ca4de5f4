import type { RequestHandler } from 'express';
import { RequestError } from '../request-error';
import type { Callers } from './callers';

/** Stops another site's page from acting with a member's cookie. */
export function refuseOtherSites(callers: Callers): RequestHandler {
  return (request, _response, next) => {
    if (request.headers.cookie && callers.isForeign(request)) {
      throw new RequestError('FORBIDDEN', 'A request with cookies must come from this site.');
    }
    next();
  };
}

/**
 * Lets a script on any site read what a visitor may. A browser never sends cookies to, or takes
 * them from, a script's request that is allowed by `*`.
 */
export const openToOtherSites: RequestHandler = (request, response, next) => {
  response.setHeader('Access-Control-Allow-Origin', '*');
  response.setHeader('Access-Control-Expose-Headers', 'Date, X-Request-Id');
  if (request.method !== 'OPTIONS') return next();
  response.set({
    // Not Authorization: a key belongs on a server.
    'Access-Control-Allow-Headers': 'Content-Type, Apollo-Require-Preflight, Idempotency-Key',
    'Access-Control-Max-Age': '86400',
  });
  response.status(204).end();
};
