import { Router } from 'express';
import { execute, type GraphQLSchema } from 'graphql';
import type { Callers } from './callers';
import { cookiesOf } from './credentials';
import type { Frontend } from './frontend';

/** Paths that are never a page, so they get a plain 404 rather than a trip through /en. */
const NOT_A_PAGE = /^\/(api|assets|files|\.well-known)(\/|$)|^\/[^/]+\.\w+$/;

/** React Router would print such a path to the log. */
function isDecodable(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}

export function pageRoutes(frontend: Frontend, schema: GraphQLSchema, callers: Callers): Router {
  const router = Router().use(frontend.assets);

  router.get('/playground', async (_request, response) => {
    response.set('Cache-Control', 'no-cache').send(await frontend.playground());
  });

  // A pattern with no parameters, as Express refuses a path that it cannot decode into one.
  router.get(/^\//, async (request, response, next) => {
    if (NOT_A_PAGE.test(request.path) || !isDecodable(request.path)) return next();
    const ctx = await callers.contextOf(request, response);
    const page = await frontend.renderPage({
      target: request.originalUrl,
      origin: ctx.origin,
      cookies: cookiesOf(request),
      browserLanguages: request.acceptsLanguages(),
      async query(document, { variables, language = ctx.language } = {}) {
        const { data, errors } = await execute({
          schema,
          document,
          variableValues: variables,
          contextValue: { ...ctx, language },
        });
        if (errors?.[0]) throw errors[0];
        return data;
      },
    });

    // A member's page must not come back with the Back button after she logs out.
    response.set('Cache-Control', ctx.session ? 'no-store' : 'private, no-cache');
    if ('redirect' in page) response.redirect(page.redirect);
    else response.status(page.status).send(page.html);
  });

  return router;
}
