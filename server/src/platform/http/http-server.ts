import { createServer, IncomingMessage, ServerResponse, type Server } from 'node:http';
import type { Express } from 'express';
import { TIMEOUTS } from './listen';

/**
 * Express changes the prototype of every request and response, which keeps each alive until a full
 * garbage collection and doubles the cost of a small request. These are born with the right one.
 */
export function createHttpServer(app: Express): Server {
  class AppRequest extends IncomingMessage {}
  class AppResponse extends ServerResponse<AppRequest> {}
  app.request = Object.setPrototypeOf(AppRequest.prototype, app.request) as Express['request'];
  app.response = Object.setPrototypeOf(AppResponse.prototype, app.response) as Express['response'];
  return createServer(
    { ...TIMEOUTS, IncomingMessage: AppRequest, ServerResponse: AppResponse },
    app,
  );
}
