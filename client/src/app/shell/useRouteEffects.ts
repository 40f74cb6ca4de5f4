import { LOCALES } from '@shared/languages';
import { useEffect, useLayoutEffect, useRef } from 'react';
import { useLocation, useMatches } from 'react-router-dom';
import { languageOf } from '../../lib/paths';
import { infoOf, titleOf, type PageInfo } from '../page-info';

/** Does what a full page load would: sets the title and language, and moves the focus. */
export function useRouteEffects(): void {
  const { pathname, hash } = useLocation();
  const language = languageOf(pathname);
  const title = titleOf(infoOf(useMatches()), language);
  const shown = useRef(pathname + hash);

  // Before the page's own effects, so that `useOwnTitle` has the last word.
  useLayoutEffect(() => {
    document.title = title;
    // Setting it, even to what it is, restyles the whole page.
    const root = document.documentElement;
    if (root.lang !== LOCALES[language]) root.lang = LOCALES[language];
  }, [title, language, pathname]);

  useEffect(() => {
    if (shown.current === pathname + hash) return;
    shown.current = pathname + hash;
    const target = document.getElementById(hash.slice(1)) ?? document.querySelector('h1');
    target?.focus({ preventScroll: true });
  }, [pathname, hash]);
}

/** For a page whose title depends on its data. */
export function useOwnTitle(info: PageInfo): void {
  const { pathname } = useLocation();
  const title = titleOf(info, languageOf(pathname));
  useEffect(() => {
    document.title = title;
  }, [title, pathname]);
}
