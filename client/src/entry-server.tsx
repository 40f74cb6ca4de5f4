import { prerenderStatic } from '@apollo/client/react/ssr';
import { Global } from '@emotion/react';
import { LOCALES, pickLanguage } from '@shared/languages';
import type { RenderPage } from '@shared/pages';
import type { ReactNode } from 'react';
import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import {
  createStaticHandler,
  createStaticRouter,
  StaticRouterProvider,
  type RouteObject,
} from 'react-router-dom';
import { accessRedirect } from './app/access';
import { Head } from './app/Head';
import { languageRedirect } from './app/language-redirect';
import { TellServer, type PageAnswer } from './app/own-head';
import { headOf, infoOf, type PageInfo } from './app/page-info';
import { gatherStyles, styleTagsOf } from './app/page-styles';
import { PAGE_STATE_ID, Providers, type PageState } from './app/Providers';
import { routes } from './app/routes';
import type { PageReaders } from './lib/api/preloaded';
import { createRequestClient } from './lib/api/request-client';
import { languageOf } from './lib/paths';
import { ViewerDocument, type ViewerQuery } from './lib/session/Session.generated';
import { SiteDocument, type SiteQuery } from './lib/site/Site.generated';
import { Markdown } from './ui/Markdown';
import { ServerMarkdown } from './ui/ServedMarkdown';
import { readDisplay } from './ui/theme/DisplayProvider';
import { GLOBAL_STYLES } from './ui/theme/global-styles';
import { Hydrating } from './ui/useHydrated';

const handler = createStaticHandler(routes);

/** A page about one record is listed by the server, which knows the records. */
function listedIn({ path = '', handle, children = [] }: RouteObject): string[] {
  const page = path.replace(/\/:\w+\?$/, '');
  const isListed = (handle as PageInfo | undefined)?.description && !page.includes(':');
  return isListed ? [page && `/${page}`] : children.flatMap(listedIn);
}

export const publicPaths: string[] = routes.flatMap(listedIn);

/** As JSON in a script element, where `<` could end the element early. */
function embed(state: PageState): string {
  const json = JSON.stringify(state).replaceAll('<', '\\u003c');
  return `<script type="application/json" id="${PAGE_STATE_ID}">${json}</script>`;
}

/** Without emotion's attribute, for which it would move the element. */
const GLOBAL_STYLE_TAG = renderToStaticMarkup(<Global styles={GLOBAL_STYLES} />).replace(
  / data-emotion="[^"]*"/,
  '',
);

export const renderPage: RenderPage = async (template, request) => {
  // Only the path and query are wanted of it, and a visitor chooses the Host header.
  const url = new URL(`http://localhost${request.target.replace(/^(?!\/)/, '/')}`);
  const misplaced = languageRedirect(url.pathname);
  if (misplaced) return { redirect: misplaced + url.search };

  const context = await handler.query(new Request(url));
  if (context instanceof Response) throw new Error('No route answers with a response of its own');
  if (context.errors) throw Object.values(context.errors)[0];

  const routeInfo = infoOf(context.matches.map(({ route }) => route));
  const { viewer } = (await request.query(ViewerDocument)) as ViewerQuery;
  const turnedAway = accessRedirect(routeInfo, viewer, url);
  if (turnedAway) return { redirect: turnedAway };

  const language = languageOf(url.pathname);
  const state: PageState = {
    viewer,
    site: ((await request.query(SiteDocument)) as SiteQuery).site,
    apiCache: {},
    readings: {},
    // The copy that is kept for use with no connection is fetched without cookies.
    display: readDisplay({
      theme: request.cookies.theme ?? url.searchParams.get('theme'),
      textSize: request.cookies.textSize ?? url.searchParams.get('textSize'),
    }),
    preferredLanguage: pickLanguage([
      url.searchParams.get('lng'),
      request.cookies.language,
      request.browserLanguage,
    ]),
  };
  const styleCache = gatherStyles();
  const failures: unknown[] = [];
  const requestClient = createRequestClient(request, language, (error) => failures.push(error));
  const asked = new Map<string, Promise<unknown>>();
  const read: PageReaders['read'] = (key, document, variables) => {
    if (asked.has(key) || routeInfo.permission) return;
    const reading = request.query(document, { variables: { ...variables }, language });
    asked.set(
      key,
      reading.then(
        (data) => (state.readings[key] = data),
        (error) => failures.push(error),
      ),
    );
  };
  const answers: PageAnswer[] = [];
  const tree = (
    <Providers state={state} styleCache={styleCache} readers={{ requestClient, read }}>
      <ServerMarkdown value={(props) => <Markdown {...props} />}>
        <TellServer value={(answer) => answers.push(answer)}>
          <Hydrating>
            <StaticRouterProvider
              router={createStaticRouter(handler.dataRoutes, context)}
              context={context}
              hydrate={false}
            />
          </Hydrating>
        </TellServer>
      </ServerMarkdown>
    </Providers>
  );
  function render(element: ReactNode): string {
    answers.length = 0;
    styleCache.inserted = {};
    return renderToString(element);
  }

  // A public page is rendered, and again once the queries that its hooks asked for are answered.
  const renderAll = async (): Promise<string> =>
    (await prerenderStatic({ tree, renderFunction: render })).result;
  let page = routeInfo.permission ? render(tree) : await renderAll();
  for (let answered = 0; answered < asked.size; page = await renderAll()) {
    answered = asked.size;
    await Promise.all(asked.values());
  }
  // Or a page that says "could not load" would be cached, and read by search engines.
  if (failures.length > 0) throw failures[0];
  const answer = answers.at(-1) ?? headOf(routeInfo, language);
  if ('movedTo' in answer) return { redirect: answer.movedTo, isPermanent: true };

  const { theme, textSize } = state.display;
  const head = <Head head={answer} theme={theme} origin={request.origin} pathname={url.pathname} />;
  const parts: Record<string, string> = {
    'lang="en"': `lang="${LOCALES[language]}" data-theme="${theme}" data-text-size="${textSize}"`,
    '<!--head-->': renderToStaticMarkup(head) + GLOBAL_STYLE_TAG + styleTagsOf(styleCache),
    '<!--page-->': page,
    '<!--state-->': embed({ ...state, apiCache: requestClient.extract() as PageState['apiCache'] }),
  };
  return {
    status: answer.status ?? 200,
    // In one pass, so that nothing inserted is ever read as a marker.
    html: template.replace(/lang="en"|<!--\w+-->/g, (marker) => parts[marker] ?? marker),
  };
};
