import { isDeepStrictEqual } from 'node:util';
import {
  DEFAULT_LANGUAGE,
  TRANSLATED_LANGUAGES,
  type Language,
  type TranslatedLanguage,
} from '../../shared/languages';
import type { TranslationValues } from '../../shared/validation/translations';

/**
 * The translations of a record's English text. Each remembers the text it was made from, so that
 * once the English is edited, readers get that rather than a translation that no longer holds.
 */
export type Translations<Text> = Partial<Record<Language, { text: Text; madeFrom: Text }>>;

export type Localized<Text> = Text & { language: Language };

export interface TranslationState {
  language: TranslatedLanguage;
  status: 'CURRENT' | 'OUTDATED' | 'MISSING';
  text: object | null;
  madeFrom: object | null;
}

/** The translations of a text that is given in several languages at once. */
export function translationsFrom<Text>(
  texts: { en: Text } & Partial<Record<Language, Text>>,
): Translations<Text> {
  const translations: Translations<Text> = {};
  for (const language of TRANSLATED_LANGUAGES) {
    const text = texts[language];
    if (text) translations[language] = { text, madeFrom: texts.en };
  }
  return translations;
}

/** After an edit. A translation is of today's English if it was changed, or confirmed to hold. */
export function reviseTranslations<Text extends object>(
  before: Translations<Text>,
  english: Text,
  given: Partial<Record<TranslatedLanguage, TranslationValues<Text>>>,
): Translations<Text> {
  const after = { ...before };
  for (const language of TRANSLATED_LANGUAGES) {
    const values = given[language];
    if (values === null) delete after[language];
    if (!values) continue;
    const { stillHolds, ...text } = values;
    if (stillHolds || !isDeepStrictEqual(text, before[language]?.text)) {
      after[language] = { text: text as Text, madeFrom: english };
    }
  }
  return after;
}

/** The text in this language, unless its translation is missing or outdated. */
export function textIn<Text>(
  english: Text,
  translations: Translations<Text>,
  language: Language,
): Text | undefined {
  if (language === DEFAULT_LANGUAGE) return english;
  const translation = translations[language];
  return isDeepStrictEqual(translation?.madeFrom, english) ? translation?.text : undefined;
}

export function localize<Text extends object>(
  english: Text,
  translations: Translations<Text>,
  language: Language,
): Localized<Text> {
  const text = textIn(english, translations, language);
  return text ? { ...text, language } : { ...english, language: DEFAULT_LANGUAGE };
}

/** What an editor needs to know of each translation. */
export function translationStates<Text extends object>(
  english: Text,
  translations: Translations<Text>,
): TranslationState[] {
  return TRANSLATED_LANGUAGES.map((language) => {
    const stored = translations[language];
    if (!stored) return { language, status: 'MISSING', text: null, madeFrom: null };
    const status = textIn(english, translations, language) ? 'CURRENT' : 'OUTDATED';
    return { language, status, ...stored };
  });
}

/** SQL for all the translated words of a row, to search in. */
export function translatedWords(alias: string): string {
  return `jsonb_path_query_array(${alias}.translations, '$.*.text.*')`;
}
