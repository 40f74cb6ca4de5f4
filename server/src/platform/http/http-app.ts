import type { ApolloServer } from '@apollo/server';
import compression from 'compression';
import express, { type Express, type RequestHandler } from 'express';
import type { EntityManager } from 'typeorm';
import { requirePermission } from '../access/context';
import type { Config } from '../config/config';
import { isReachable } from '../db/outage';
import type { HttpRoute } from '../feature';
import type { OperationContext } from '../graphql/operation';
import type { Idempotency } from '../idempotency/idempotency';
import type { Log } from '../log';
import type { ListPublicPages } from '../public-pages';
import type { Callers } from './callers';
import { errorHandler } from './errors';
import type { Frontend } from './frontend';
import { graphqlRoute } from './graphql-route';
import { openToOtherSites, refuseOtherSites } from './other-sites';
import { pageRoutes } from './pages';
import { sendNotFound, wantsPage } from './plain-page';
import { requestLog } from './request-log';
import type { ResponseCache } from './response-cache';
import { securityHeaders } from './security-headers';
import { sitemapRoutes } from './sitemap';

export interface HttpParts {
  config: Config;
  log: Log;
  db: EntityManager;
  callers: Callers;
  apollo: ApolloServer<OperationContext>;
  cache: ResponseCache;
  idempotency: Idempotency;
  routes: HttpRoute[];
  publicPages: ListPublicPages;
  /** Absent when only the API is wanted. */
  frontend?: Frontend;
}

export function createHttpApp(parts: HttpParts): Express {
  const { config, log, db, callers, apollo, cache, routes, frontend } = parts;
  const app = express().set('trust proxy', config.trustedProxies).disable('x-powered-by');
  app.use(requestLog(log), securityHeaders(config, frontend), compression());

  const noStore: RequestHandler = (_request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  };
  const ownSiteOnly = refuseOtherSites(callers);

  app.get('/healthz', noStore, (_request, response) => void response.json({ status: 'ok' }));
  app.get('/readyz', noStore, async (_request, response) => {
    const ready = await isReachable(db);
    response.status(ready ? 200 : 503).json({ status: ready ? 'ok' : 'unavailable' });
  });

  app.get('/graphql', (request, response, next) => {
    const isBrowsing = wantsPage(request) && !request.query.query;
    if (isBrowsing) response.redirect('/playground');
    else next();
  });
  const graphql = graphqlRoute(apollo, callers, cache, parts.idempotency);
  app.all('/graphql', noStore, openToOtherSites, ownSiteOnly, graphql);
  app.use('/downloads', openToOtherSites);

  for (const route of routes) {
    app[route.method](route.path, noStore, ownSiteOnly, async (request, response) => {
      const ctx = await callers.contextOf(request, response);
      requirePermission(ctx, route.permission);
      await route.handle(ctx, request, response);
    });
  }

  if (frontend) {
    app.use(sitemapRoutes(parts.publicPages, db, callers, cache));
    app.use(pageRoutes(frontend, apollo, callers, cache));
  }
  app.use(sendNotFound);
  return app.use(errorHandler(log));
}
