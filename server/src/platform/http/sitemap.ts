import { Router, type Request, type Response } from 'express';
import type { EntityManager } from 'typeorm';
import { LANGUAGES } from '../../shared/languages';
import { countRead } from '../access/read-limit';
import type { ListPublicPages } from '../public-pages';
import type { Callers } from './callers';
import { escapeMarkup } from './escape-markup';
import type { ResponseCache } from './response-cache';

/** The protocol's limit for one file. */
const MAX_PAGES = 50_000;

const location = (url: string): string => `<loc>${escapeMarkup(url)}</loc>`;

const xml = (root: string, lines: string[]): string =>
  [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`,
    ...lines,
    `</${root}>\n`,
  ].join('\n');

/** robots.txt, and a sitemap for each language. The pages themselves name their translations. */
export function sitemapRoutes(
  listPages: ListPublicPages,
  db: EntityManager,
  callers: Callers,
  cache: ResponseCache,
): Router {
  const router = Router();

  function serve(
    path: string,
    write: (origin: string, request: Request) => string | Promise<string>,
  ): void {
    const type = path.endsWith('.xml') ? 'application/xml' : 'text/plain';
    const headers = { 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'no-cache' };
    router.get(path, (request: Request, response: Response) => {
      const origin = callers.originOf(request);
      return cache.send(request, response, [path, origin], async () => {
        return { status: 200, headers, body: await write(origin, request), sameFor: 'anyone' };
      });
    });
  }

  // Private pages are not barred here, or a crawler could not read that they are `noindex`.
  serve(
    '/robots.txt',
    (origin) => `User-agent: *\nDisallow: /api/\n\nSitemap: ${origin}/sitemap.xml\n`,
  );

  serve('/sitemap.xml', (origin) => {
    const files = LANGUAGES.map((language) => location(`${origin}/sitemap-${language}.xml`));
    return xml(
      'sitemapindex',
      files.map((file) => `<sitemap>${file}</sitemap>`),
    );
  });

  for (const language of LANGUAGES) {
    serve(`/sitemap-${language}.xml`, async (origin, request) => {
      await countRead(await callers.contextOf(request), 'wholeList');
      const pages = await listPages(db, MAX_PAGES);
      const entries = pages.map(({ path, changedAt }) => {
        const change = changedAt ? `<lastmod>${changedAt.toISOString()}</lastmod>` : '';
        return `<url>${location(`${origin}/${language}${path}`)}${change}</url>`;
      });
      return xml('urlset', entries);
    });
  }

  return router;
}
