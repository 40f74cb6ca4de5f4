import { existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Router, type RequestHandler } from 'express';
import precompressed from 'express-static-gzip';
import type { PageRequest, PageResponse, RenderPage } from '../../shared/pages';
import { OperatorError } from '../config/operator-error';
import { packagePath } from '../paths';

/** The React client, as the server sees it: built, or compiled on demand in development. */
export interface Frontend {
  isDevelopment?: boolean;
  /** The one script that stands in the page itself, which the security policy must allow. */
  inlineScript?: string;
  assets: RequestHandler;
  /** The pages that search engines are offered, apart from those about one record. */
  publicPaths(): Promise<string[]>;
  renderPage(request: PageRequest): Promise<PageResponse>;
  playground(): Promise<string>;
}

/** The file names carry a hash of their content, and the build has compressed them. */
const serveAssets = (folder: string): RequestHandler =>
  precompressed(folder, {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    serveStatic: {
      immutable: true,
      maxAge: '1y',
      redirect: false,
      acceptRanges: false,
      etag: false,
      lastModified: false,
    },
  });

export async function loadBuiltFrontend(): Promise<Frontend> {
  const built = (path: string): string => packagePath('client/dist', path);
  if (!existsSync(built('server/entry-server.mjs'))) {
    throw new OperatorError('The site is not built. Run `npm run build` first.');
  }

  const renderer = pathToFileURL(built('server/entry-server.mjs')).href;
  const { renderPage, publicPaths } = (await import(renderer)) as {
    publicPaths: string[];
    renderPage: RenderPage;
  };
  const template = readFileSync(built('browser/index.html'), 'utf8');
  const worker = readFileSync(built('browser/sw.js'));
  const playground = readFileSync(built('browser/playground.html'), 'utf8');

  return {
    inlineScript: /<script>(.+?)<\/script>/s.exec(template)?.[1],
    assets: Router()
      .use('/assets', ['browser/assets', 'server/assets'].map(built).map(serveAssets))
      .get('/sw.js', (_request, response) =>
        response.type('js').set('Cache-Control', 'no-cache').send(worker),
      ),
    publicPaths: () => Promise.resolve(publicPaths),
    renderPage: (request) => renderPage(template, request),
    playground: () => Promise.resolve(playground),
  };
}
