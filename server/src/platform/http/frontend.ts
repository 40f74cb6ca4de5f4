import { existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import express, { Router, type RequestHandler } from 'express';
import type { PageRequest, PageResponse, RenderPage } from '../../shared/pages';
import { OperatorError } from '../config/operator-error';
import { packagePath } from '../paths';

/** The React client, as the server sees it: built, or compiled on demand in development. */
export interface Frontend {
  isDevelopment?: boolean;
  assets: RequestHandler;
  renderPage(request: PageRequest): Promise<PageResponse>;
  playground(): Promise<string>;
}

export async function loadBuiltFrontend(): Promise<Frontend> {
  const built = (path: string): string => packagePath('client/dist', path);
  if (!existsSync(built('server/entry-server.mjs'))) {
    throw new OperatorError('The site is not built. Run `npm run build` first.');
  }

  const { renderPage } = (await import(pathToFileURL(built('server/entry-server.mjs')).href)) as {
    renderPage: RenderPage;
  };
  const template = readFileSync(built('browser/index.html'), 'utf8');
  const playground = readFileSync(built('browser/playground.html'), 'utf8');

  return {
    // The file names carry a hash of their content.
    assets: Router().use(
      '/assets',
      express.static(built('browser/assets'), { immutable: true, maxAge: '1y', redirect: false }),
    ),
    renderPage: (request) => renderPage(template, request),
    playground: () => Promise.resolve(playground),
  };
}
