import { LOCALES } from '@shared/languages';
import { useEffect, useLayoutEffect, useRef } from 'react';
import { useLocation, useMatches } from 'react-router-dom';
import { languageOf } from '../../lib/paths';
import { headOf, infoOf, showHead } from '../page-info';

/** Does what a full page load would: sets the title and language, and moves the focus. */
export function useRouteEffects(): void {
  const { pathname, hash } = useLocation();
  const language = languageOf(pathname);
  const { title, description } = headOf(infoOf(useMatches()), language);
  const shown = useRef(pathname + hash);

  // Before the page's own effects, so that `OwnHead` has the last word.
  useLayoutEffect(() => {
    showHead({ title, description }, language);
    // Setting it, even to what it is, restyles the whole page.
    const root = document.documentElement;
    if (root.lang !== LOCALES[language]) root.lang = LOCALES[language];
  }, [title, description, language, pathname]);

  useEffect(() => {
    if (shown.current === pathname + hash) return;
    shown.current = pathname + hash;
    const target = document.getElementById(hash.slice(1)) ?? document.querySelector('h1');
    target?.focus({ preventScroll: true });
  }, [pathname, hash]);
}
