import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '../../shared/languages';

/**
 * The translations of a record's English text. Each remembers the text it was made from, so that
 * once the English is edited, readers get that rather than a translation that no longer holds.
 */
export type Translations<Text> = Partial<Record<Language, { text: Text; madeFrom: Text }>>;

export type Localized<Text> = Text & { language: Language };

/** The columns of a record whose text is given in every language. */
export function withTranslations<Text extends object>(
  texts: Record<Language, Text>,
): Text & { translations: Translations<Text> } {
  const madeFrom = texts[DEFAULT_LANGUAGE];
  const others = LANGUAGES.filter((language) => language !== DEFAULT_LANGUAGE);
  const entries = others.map((language) => [language, { text: texts[language], madeFrom }]);
  return { ...madeFrom, translations: Object.fromEntries(entries) as Translations<Text> };
}

export function localize<Text extends object>(
  text: Text,
  translations: Translations<Text>,
  language: Language,
): Localized<Text> {
  const translation = translations[language];
  return translation && isDeepStrictEqual(translation.madeFrom, text)
    ? { ...translation.text, language }
    : { ...text, language: DEFAULT_LANGUAGE };
}

/** SQL for all the translated words of a row, to search in. */
export function translatedWords(alias: string): string {
  return `jsonb_path_query_array(${alias}.translations, '$.*.text.*')`;
}
