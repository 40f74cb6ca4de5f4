import createCache from '@emotion/cache';
import { startTransition } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { PAGE_STATE_ID, Providers, STYLE_KEY, type PageState } from './app/Providers';
import { routes } from './app/routes';
import { Hydrating } from './ui/useHydrated';

/** Starting is done in short turns, between which a cheap phone can answer a touch. */
const nextTurn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

async function start(): Promise<void> {
  await nextTurn();
  const state = JSON.parse(document.getElementById(PAGE_STATE_ID)?.textContent ?? '') as PageState;

  // The server's HTML stays as it is until this page's code and messages have arrived.
  const router = createBrowserRouter(routes, {
    hydrationData: state.home ? { loaderData: { home: state.home } } : undefined,
  });
  await new Promise<void>((resolve) => {
    if (router.state.initialized) resolve();
    router.subscribe(({ initialized }) => initialized && resolve());
  });
  // If they did not arrive, a page that can be read is better than an error.
  if (router.state.errors) return;

  await nextTurn();
  // In a transition, React takes short turns too.
  startTransition(() => {
    hydrateRoot(
      document.getElementById('root') as HTMLElement,
      <Providers state={state} styleCache={createCache({ key: STYLE_KEY })}>
        <Hydrating>
          <RouterProvider router={router} />
        </Hydrating>
      </Providers>,
    );
  });
}

void start();
