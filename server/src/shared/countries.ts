import type { Language } from './languages';

/** Whose numbers and rules come first for a reader of each language, until she names her own. */
export const HOME_COUNTRIES: Record<Language, string[]> = {
  en: ['GB', 'US'],
  ru: ['RU'],
  pt: ['BR'],
};

/** What a `tel:` link dials. */
export const dialled = (number: string): string =>
  `tel:${number.replace(/[^\d+*#]/g, '').replaceAll('#', '%23')}`;
