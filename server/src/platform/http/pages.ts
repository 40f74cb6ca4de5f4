import type { ApolloServer } from '@apollo/server';
import { Router, urlencoded, type Request, type Response } from 'express';
import { pickLanguage } from '../../shared/languages';
import {
  PREFERENCE_SECONDS,
  PREFERENCES,
  PREFERENCES_PATH,
  type PageRequest,
} from '../../shared/pages';
import { countRead } from '../access/read-limit';
import { SECOND } from '../clock';
import type { OperationContext } from '../graphql/operation';
import { RequestError } from '../request-error';
import type { Callers } from './callers';
import { cookiesOf } from './credentials';
import type { Frontend } from './frontend';
import { fillPlayground } from './playground';
import type { Answer, ResponseCache } from './response-cache';

/** Paths that are never a page, so they get a plain 404 rather than a trip through /en. */
const NOT_A_PAGE = /^\/(api|assets|files|\.well-known)(\/|$)|^\/[^/]+\.\w+$/;

const OWN_PAGE = /^\/(en|ru|pt)([/?]|$)/;

/** A page's queries take their arguments from its address. */
class DamagedAddress extends Error {}

/** React Router would print such a path to the log. */
function isDecodable(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}

export function pageRoutes(
  frontend: Frontend,
  apollo: ApolloServer<OperationContext>,
  callers: Callers,
  cache: ResponseCache,
): Router {
  const router = Router().use(frontend.assets);

  function describe(request: Request): Omit<PageRequest, 'query'> {
    const cookies = cookiesOf(request);
    return {
      target: request.originalUrl,
      origin: callers.originOf(request),
      cookies: Object.fromEntries(PREFERENCES.map((name) => [name, cookies[name]])),
      browserLanguage: pickLanguage(request.acceptsLanguages()),
    };
  }

  router.get('/playground', async (request, response) => {
    const html = fillPlayground(await frontend.playground(), describe(request));
    response.set('Cache-Control', 'private, no-cache').send(html);
  });

  router.post(PREFERENCES_PATH, urlencoded({ limit: '8kb' }), (request, response) => {
    if (callers.isForeign(request))
      throw new RequestError('FORBIDDEN', 'This form must come from this site.');
    const form = { ...request.body } as Record<string, unknown>;
    for (const name of PREFERENCES) {
      const value = form[name];
      if (typeof value !== 'string' || !/^[a-zA-Z-]{1,20}$/.test(value)) continue;
      response.cookie(name, value, { maxAge: PREFERENCE_SECONDS * SECOND, sameSite: 'lax' });
    }
    response.redirect(
      303,
      typeof form.back === 'string' && OWN_PAGE.test(form.back) ? form.back : '/',
    );
  });

  async function render(request: Request, response: Response): Promise<Answer> {
    const ctx = await callers.contextOf(request, response);
    await countRead(ctx, 'page');
    // Its queries are paid for, or a page could be refused halfway.
    const mayRead = (): Promise<boolean> => Promise.resolve(true);
    const page = await frontend.renderPage({
      ...describe(request),
      async query(document, { variables, language = ctx.language } = {}) {
        const call = { isForeign: callers.isForeign(request), isCacheable: false };
        const { body } = await apollo.executeOperation(
          { query: document, variables },
          { contextValue: { ...ctx, language, call, mayRead } },
        );
        if (body.kind !== 'single') throw new Error('The schema has no @defer or @stream.');
        const { data, errors } = body.singleResult;
        if (errors?.[0]?.extensions?.code === 'BAD_USER_INPUT') throw new DamagedAddress();
        if (errors?.[0]) throw new Error(`A page's query failed: ${errors[0].message}`);
        return data;
      },
    });

    const headers = {
      'Content-Type': 'text/html; charset=utf-8',
      // A member's page must not come back with the Back button after she logs out.
      'Cache-Control': ctx.session ? 'no-store' : 'private, no-cache',
    };
    if ('redirect' in page) {
      response.location(page.redirect);
      return { status: page.isPermanent ? 301 : 302, headers, body: '' };
    }
    const isCacheable = page.status === 200 && !frontend.isDevelopment;
    return {
      status: page.status,
      headers,
      body: page.html,
      sameFor: isCacheable ? 'visitors' : undefined,
    };
  }

  // A pattern with no parameters, as Express refuses a path that it cannot decode into one.
  router.get(/^\//, (request, response, next) => {
    if (NOT_A_PAGE.test(request.path) || !isDecodable(request.path)) return next();
    const dependsOn = ['page', describe(request)];
    return cache
      .send(request, response, dependsOn, () => render(request, response))
      .catch((error: unknown) => next(error instanceof DamagedAddress ? undefined : error));
  });

  return router;
}
