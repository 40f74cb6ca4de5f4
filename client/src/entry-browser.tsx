import { startTransition } from 'react';
import { flushSync } from 'react-dom';
import { hydrateRoot } from 'react-dom/client';
import { createBrowserRouter, matchRoutes, RouterProvider } from 'react-router-dom';
import { servedStyles } from './app/page-styles';
import { PAGE_STATE_ID, Providers, type PageState } from './app/Providers';
import { routes } from './app/routes';
import { replayEarlyInput } from './boot/early-input';
import { nextTurn } from './boot/next-turn';
import { undoTranslation } from './boot/page-translation';
import { loadMessages } from './lib/messages';
import { languageOf } from './lib/paths';
import { Hydrating } from './ui/useHydrated';

export * as readingParts from './app/reading-parts';

export async function start(): Promise<void> {
  const state = JSON.parse(document.getElementById(PAGE_STATE_ID)?.textContent ?? '') as PageState;
  const matches = matchRoutes(routes, location) ?? [];
  await nextTurn();
  // The server's HTML stays as it is until this page's code and messages have arrived.
  await Promise.all([
    loadMessages(languageOf(location.pathname)),
    ...matches.map(async ({ route: { lazy } }) => typeof lazy === 'function' && lazy()),
  ]);
  await nextTurn();
  const router = createBrowserRouter(routes);
  await new Promise<void>((resolve) => {
    if (router.state.initialized) resolve();
    router.subscribe(({ initialized }) => initialized && resolve());
  });
  await nextTurn();

  // In a transition, React takes short turns too. A translator would change the page between them.
  (undoTranslation() ? flushSync : startTransition)(() => {
    hydrateRoot(
      document.getElementById('root') as HTMLElement,
      <Providers state={state} styleCache={servedStyles()}>
        <Hydrating onCommit={replayEarlyInput}>
          <RouterProvider router={router} />
        </Hydrating>
      </Providers>,
    );
  });
}
