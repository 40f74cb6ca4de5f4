import { DEFAULT_LANGUAGE, LOCALES, pickLanguage } from '../../shared/languages';
import type { PageRequest } from '../../shared/pages';
import { translate } from '../messages';
import { escapeMarkup } from './escape-markup';

/** A cookie can hold anything. The page knows which words are themes and sizes. */
const asWord = (cookie = ''): string => (/^[a-z]+$/.test(cookie) ? cookie : '');

/** Writes the reader's theme, text size and words into `playground.html`, for its first frame. */
export function fillPlayground(
  template: string,
  { cookies, browserLanguage }: Pick<PageRequest, 'cookies' | 'browserLanguage'>,
): string {
  const language = pickLanguage([cookies.language, browserLanguage]) ?? DEFAULT_LANGUAGE;
  const values: Record<string, string> = {
    theme: asWord(cookies.theme),
    textSize: asWord(cookies.textSize),
    locale: LOCALES[language],
    title: translate(language, 'explorer.pageName'),
    keys: translate(language, 'explorer.keys'),
    noResult: translate(language, 'explorer.noResult'),
  };
  return template.replace(/\{\{(\w+)\}\}/g, (_marker, name: string) =>
    escapeMarkup(values[name] ?? ''),
  );
}
