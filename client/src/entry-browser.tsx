import createCache from '@emotion/cache';
import { startTransition } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { PAGE_STATE_ID, Providers, STYLE_KEY, type PageState } from './app/Providers';
import { routes } from './app/routes';

async function start(): Promise<void> {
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

  // As a transition it works in short turns, between which a cheap phone can scroll.
  startTransition(() => {
    hydrateRoot(
      document.getElementById('root') as HTMLElement,
      <Providers state={state} styleCache={createCache({ key: STYLE_KEY })}>
        <RouterProvider router={router} />
      </Providers>,
    );
  });
}

void start();
