import { DEFAULT_LANGUAGE, parseLanguage, type Language } from '@shared/languages';
import { PAGES } from '@shared/paths';
import { useLocation } from 'react-router-dom';

export type Paths = Record<keyof typeof PAGES, string>;

export function pathsIn(language: Language): Paths {
  const entries = Object.entries(PAGES).map(([name, page]) => [
    name,
    page ? `/${language}/${page}` : `/${language}`,
  ]);
  return Object.fromEntries(entries) as Paths;
}

export function languageOf(pathname: string): Language {
  return parseLanguage(pathname.split('/')[1]) ?? DEFAULT_LANGUAGE;
}

/** What follows the language: the same for a page in all three. */
export function pageOf(path: string): string {
  return path.replace(/^\/[^/?#]*/, '');
}

export const useLanguage = (): Language => languageOf(useLocation().pathname);

export const usePaths = (): Paths => pathsIn(useLanguage());

/** The token of a mailed or printed link. It travels after `#`, so that no log sees it. */
export function useLinkToken(): string {
  return new URLSearchParams(useLocation().hash.slice(1)).get('token') ?? '';
}
