import { createServer, IncomingMessage, ServerResponse, type Server } from 'node:http';
import type { Express } from 'express';
import type { HttpParts } from './http-app';
import { TIMEOUTS } from './listen';
import { answeringRepeats } from './repeated-requests';

/**
 * Express changes the prototype of every request and response, which keeps each alive until a full
 * garbage collection and doubles the cost of a small request. These are born with the right one.
 */
export function createHttpServer(
  app: Express,
  { cache, config, log }: Pick<HttpParts, 'cache' | 'config' | 'log'>,
): Server {
  class AppRequest extends IncomingMessage {}
  class AppResponse extends ServerResponse<AppRequest> {}
  app.request = Object.setPrototypeOf(AppRequest.prototype, app.request) as Express['request'];
  app.response = Object.setPrototypeOf(AppResponse.prototype, app.response) as Express['response'];
  // At that level every request gets a line, which only the app writes.
  const takesShortcuts = config.responseCacheBytes > 0 && !log.isLevelEnabled('debug');
  return createServer(
    { ...TIMEOUTS, IncomingMessage: AppRequest, ServerResponse: AppResponse },
    takesShortcuts ? answeringRepeats(app, cache) : app,
  );
}
