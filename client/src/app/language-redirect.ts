import { DEFAULT_LANGUAGE, parseLanguage } from '@shared/languages';
import { PAGES } from '@shared/paths';
import { pageOf } from '../lib/paths';

const LANGUAGE_CODE = /^[a-z]{2,3}([-_][a-z]{4})?([-_]([a-z]{2}|\d{3}))?$/i;

const isPage = (path: string): boolean =>
  Object.values(PAGES).some((page) => page !== '' && path.replace(/\/$/, '') === `/${page}`);

/** Where a path belongs if it does not begin with one of our language codes, spelled our way. */
export function languageRedirect(pathname: string): string | null {
  const first = pathname.split('/')[1] ?? '';
  const rest = pageOf(pathname);
  const language = parseLanguage(first);
  if (language) return first === language ? null : `/${language}${rest}`;
  if (pathname === '/') return `/${DEFAULT_LANGUAGE}`;

  // A language we lack is replaced. Anything else is taken for a path that lacks its language.
  const isOtherLanguage =
    LANGUAGE_CODE.test(first) && !isPage(pathname) && (first.length !== 3 || rest !== '');
  return `/${DEFAULT_LANGUAGE}${isOtherLanguage ? rest : pathname}`;
}
