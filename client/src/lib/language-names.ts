import { LANGUAGES, LOCALES, parseLanguage, type Language } from '@shared/languages';

/** Each in its own words, so that a reader finds hers on a page she cannot read. */
export const OWN_NAMES: Record<Language, string> = {
  en: 'English',
  ru: 'Русский',
  pt: 'Português',
};

export const LANGUAGE_OPTIONS = LANGUAGES.map((value) => ({ value, label: OWN_NAMES[value] }));

/** For the `lang` attribute of stored text, which may not be in the page's language. */
export function langOf(language: string | null): string | undefined {
  const known = parseLanguage(language);
  return known && LOCALES[known];
}

/** A Russian text leaves foreign names in Latin letters, which a Russian voice cannot say; and the reverse. */
export function langOfName(name: string, language: string | null): string | undefined {
  if (/\p{Script=Cyrillic}/u.test(name)) return langOf('ru');
  return langOf(language === 'ru' ? 'en' : language);
}

/** For a language as the API gives it. */
export function nameOf(language: string): string {
  const known = parseLanguage(language);
  return known ? OWN_NAMES[known] : language;
}
