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
    // A page that waits for its data may have neither yet.
    function focus(): void {
      const anchor = document.getElementById(hash.slice(1));
      const target = anchor ?? document.querySelector('h1');
      if (anchor ?? (target && !document.querySelector('main [data-testid="loading"]')))
        drawn.disconnect();
      target?.focus({ preventScroll: true });
    }
    const drawn = new MutationObserver(() => {
      if (document.activeElement?.matches('body, h1, header *, footer *')) focus();
      else drawn.disconnect();
    });
    drawn.observe(document.getElementById('main')!, { childList: true, subtree: true });
    focus();
    return () => drawn.disconnect();
  }, [pathname, hash]);
}
