import { useEffect, useLayoutEffect, useRef } from 'react';
import { NavigationType, useLocation, useMatches, useNavigationType } from 'react-router-dom';
import { infoOf } from '../page-info';

const STORED = 'place';
const PATIENCE = 15_000;

/** By the history's entry. */
const places = new Map<string, number>();

/** A browser that is set to keep nothing refuses even to be asked. */
function tabStorage(): Storage | null {
  try {
    return sessionStorage;
  } catch {
    return null;
  }
}

/** A page's data may come after it, so it goes there again as the page grows, until she takes over. */
function keepGoing(go: () => void): () => void {
  const done = new AbortController();
  const stop = (): void => done.abort();
  const growth = new ResizeObserver(go);
  const timer = setTimeout(stop, PATIENCE);
  done.signal.onabort = () => (growth.disconnect(), clearTimeout(timer));
  for (const type of ['wheel', 'touchstart', 'pointerdown', 'keydown', 'click']) {
    window.addEventListener(type, stop, { signal: done.signal, passive: true });
  }
  go();
  growth.observe(document.body);
  return stop;
}

/**
 * Where a reload left off, if the browser cannot have gone there: the page is as yet too short, or
 * it is a member's, which comes without its data and would push the place away as it grows.
 */
function unreachedPlace(key: string, isUnfilled: boolean): number | undefined {
  const [storedKey, top] = JSON.parse(tabStorage()?.getItem(STORED) ?? '[]') as [string?, number?];
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (storedKey !== key || visit?.type === 'navigate') return undefined;
  const isTooShort = top! > document.documentElement.scrollHeight - innerHeight;
  return isUnfilled || isTooShort ? top : undefined;
}

/** A new page starts at its top or its anchor, and Back returns to the place. The first page is never moved. */
export function useScrollPlace(): void {
  const { key, pathname, hash } = useLocation();
  const type = useNavigationType();
  const isUnfilled = Boolean(infoOf(useMatches()).permission);
  const shown = useRef<{ key: string; pathname: string }>(null);

  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = { key, pathname };
    const top = before
      ? type === NavigationType.Pop
        ? places.get(key)
        : undefined
      : unreachedPlace(key, isUnfilled);
    if (top !== undefined) return keepGoing(() => window.scrollTo(0, top));
    // A list that was filtered is still the page that she is reading.
    if (!before || (type === NavigationType.Replace && before.pathname === pathname)) return;
    window.scrollTo(0, 0);
    if (hash) return keepGoing(() => document.getElementById(hash.slice(1))?.scrollIntoView());
  }, [key, pathname, hash, type, isUnfilled]);

  useEffect(() => {
    const listening = new AbortController();
    const note = (): void => void places.set(shown.current!.key, scrollY);
    const takeOver = (): void => void (history.scrollRestoration = 'manual');
    // The browser itself is quicker at a reload, as it needs no script.
    function handBack(): void {
      history.scrollRestoration = 'auto';
      tabStorage()?.setItem(STORED, JSON.stringify([shown.current!.key, scrollY]));
    }
    note();
    takeOver();
    window.addEventListener('scroll', note, { signal: listening.signal, passive: true });
    window.addEventListener('pageshow', takeOver, listening);
    window.addEventListener('pagehide', handBack, listening);
    return () => listening.abort();
  }, []);
}
