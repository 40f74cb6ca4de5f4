export const LANGUAGES = ['en', 'ru', 'pt'] as const;
export type Language = (typeof LANGUAGES)[number];

export const DEFAULT_LANGUAGE: Language = 'en';

/** The tags for `lang` attributes and `Intl`: our Portuguese is Brazil's. */
export const LOCALES: Record<Language, string> = { en: 'en', ru: 'ru', pt: 'pt-BR' };

/** Reads any spelling of a language we offer: `pt`, `PT`, `pt-BR`, `ru_RU`. */
export function parseLanguage(tag: string | null | undefined): Language | undefined {
  const primary = /^([a-z]{2})([-_][a-z\d]{2,4})*$/.exec(tag?.trim().toLowerCase() ?? '')?.[1];
  return LANGUAGES.find((language) => language === primary);
}

/** The first of these tags that we offer. */
export function pickLanguage(tags: readonly (string | null | undefined)[]): Language | undefined {
  return tags.map(parseLanguage).find((language) => language !== undefined);
}
