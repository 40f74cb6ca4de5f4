import { randomUUID } from 'node:crypto';
import type { Request, RequestHandler, Response } from 'express';
import type { Log } from '../log';

export const REQUEST_ID = 'X-Request-Id';

/** What a caller can quote, and the operator can look for in the log. */
export function requestIdOf(response: Response | undefined): string {
  return response?.get(REQUEST_ID) ?? randomUUID();
}

/** The route's pattern, never the address asked for: that may hold a token or a search. */
export function routeOf(request: Request): string {
  const path = (request.route as { path: unknown } | undefined)?.path;
  if (path === undefined) return '(other)';
  return typeof path === 'string' ? path : '(page)';
}

/** Gives each request an id of our own making, and at level `debug` a line in the log. */
export function requestLog(log: Log): RequestHandler {
  return (request, response, next) => {
    const requestId = randomUUID();
    response.setHeader(REQUEST_ID, requestId);
    if (log.isLevelEnabled('debug')) {
      const start = performance.now();
      response.once('close', () => {
        const ms = Math.round(performance.now() - start);
        const status = response.headersSent ? response.statusCode : null;
        const { method } = request;
        log.debug({ requestId, method, route: routeOf(request), status, ms }, 'A request ended');
      });
    }
    next();
  };
}
