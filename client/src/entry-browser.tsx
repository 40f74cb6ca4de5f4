import createCache from '@emotion/cache';
import { startTransition } from 'react';
import { flushSync } from 'react-dom';
import { hydrateRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { PAGE_STATE_ID, Providers, STYLE_KEY, type PageState } from './app/Providers';
import { routes } from './app/routes';
import { replayEarlyInput } from './boot/early-input';
import { undoTranslation } from './boot/page-translation';
import { Hydrating } from './ui/useHydrated';

export * as readingParts from './app/reading-parts';

/** Starting is done in short turns, between which a cheap phone can answer a touch. */
const nextTurn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

export async function start(): Promise<void> {
  await nextTurn();
  const state = JSON.parse(document.getElementById(PAGE_STATE_ID)?.textContent ?? '') as PageState;
  // The server's HTML stays as it is until this page's code and messages have arrived.
  const router = createBrowserRouter(routes);
  await new Promise<void>((resolve) => {
    if (router.state.initialized) resolve();
    router.subscribe(({ initialized }) => initialized && resolve());
  });
  // If they did not arrive, a page that can be read is better than an error.
  if (router.state.errors) throw Object.values(router.state.errors)[0];
  await nextTurn();

  // In a transition, React takes short turns too. A translator would change the page between them.
  (undoTranslation() ? flushSync : startTransition)(() => {
    hydrateRoot(
      document.getElementById('root') as HTMLElement,
      <Providers state={state} styleCache={createCache({ key: STYLE_KEY })}>
        <Hydrating onCommit={replayEarlyInput}>
          <RouterProvider router={router} />
        </Hydrating>
      </Providers>,
    );
  });
}
