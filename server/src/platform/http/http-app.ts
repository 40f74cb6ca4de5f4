import type { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import compression from 'compression';
import express, { type Express, type RequestHandler } from 'express';
import type { GraphQLSchema } from 'graphql';
import type { EntityManager } from 'typeorm';
import { requirePermission, type Context } from '../access/context';
import type { Config } from '../config/config';
import type { HttpRoute } from '../feature';
import { MAX_BODY_BYTES } from '../graphql/limits';
import type { Log } from '../log';
import { RequestError } from '../request-error';
import type { Callers } from './callers';
import { errorHandler } from './errors';
import type { Frontend } from './frontend';
import { pageRoutes } from './pages';
import { sendNotFound, wantsPage } from './plain-page';
import { securityHeaders } from './security-headers';

export interface HttpParts {
  config: Config;
  log: Log;
  db: EntityManager;
  callers: Callers;
  schema: GraphQLSchema;
  apollo: ApolloServer<Context>;
  routes: HttpRoute[];
  /** Absent when only the API is wanted. */
  frontend?: Frontend;
}

export function createHttpApp(parts: HttpParts): Express {
  const { config, log, db, callers, schema, apollo, routes, frontend } = parts;
  const app = express().set('trust proxy', config.trustedProxies);
  app.use(securityHeaders(config, frontend?.isDevelopment ?? false), compression());

  const noStore: RequestHandler = (_request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  };
  const refuseOtherSites: RequestHandler = (request, _response, next) => {
    if (request.headers.cookie && callers.isForeign(request)) {
      throw new RequestError('FORBIDDEN', 'A request with cookies must come from this site.');
    }
    next();
  };

  app.get('/healthz', noStore, (_request, response) => void response.json({ status: 'ok' }));
  app.get('/readyz', noStore, async (_request, response) => {
    const ready = await db.query('SELECT 1').then(Boolean, () => false);
    response.status(ready ? 200 : 503).json({ status: ready ? 'ok' : 'unavailable' });
  });

  app.get('/graphql', (request, response, next) => {
    const isBrowsing = wantsPage(request) && !request.query.query;
    if (isBrowsing) response.redirect('/playground');
    else next();
  });
  app.all(
    '/graphql',
    noStore,
    refuseOtherSites,
    express.json({ limit: MAX_BODY_BYTES }),
    (request, _response, next) => {
      request.body ??= {}; // Lets Apollo say what is wrong with a request that has no JSON.
      next();
    },
    expressMiddleware(apollo, { context: ({ req, res }) => callers.contextOf(req, res) }),
  );

  for (const route of routes) {
    app[route.method](route.path, noStore, refuseOtherSites, async (request, response) => {
      const ctx = await callers.contextOf(request, response);
      requirePermission(ctx, route.permission);
      await route.handle(ctx, request, response);
    });
  }

  if (frontend) app.use(pageRoutes(frontend, schema, callers));
  app.use(sendNotFound);
  return app.use(errorHandler(log));
}
