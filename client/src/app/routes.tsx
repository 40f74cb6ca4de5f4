import type { RouteObject } from 'react-router-dom';
import { loadMessages, withMessages } from '../lib/messages';
import { languageOf } from '../lib/paths';
import { connectedPages } from './connected-pages';
import type { PageInfo } from './page-info';
import { onDemand } from './page-route';
import NotFoundPage from './pages/NotFoundPage';
import { readingPages } from './reading-pages';
import { CrashPage, SiteCrashPage } from './shell/CrashPage';
import { Site } from './shell/Site';

const pages: RouteObject[] = [
  ...readingPages,
  {
    lazy: onDemand(() => withMessages(['common', 'errors'], import('./shell/Connected'))),
    children: connectedPages,
  },
  {
    path: '*',
    Component: NotFoundPage,
    handle: { title: 'notFound.title' } satisfies PageInfo,
  },
];

export const routes: RouteObject[] = [
  {
    path: '/:lang',
    loader: ({ request }) =>
      loadMessages(languageOf(new URL(request.url).pathname)).then(() => null),
    shouldRevalidate: ({ currentParams, nextParams }) => currentParams.lang !== nextParams.lang,
    Component: Site,
    ErrorBoundary: SiteCrashPage,
    children: [{ ErrorBoundary: CrashPage, children: pages }],
  },
];
