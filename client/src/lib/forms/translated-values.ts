import { LANGUAGES, parseLanguage, type Language } from '@shared/languages';
import { revise, type Multilingual } from '@shared/translations';
import { isBlank } from '@shared/validation/translations';
import type { FormikValues } from 'formik';
import type { AnyObjectSchema } from 'yup';
import { formValuesOf } from './form-values';

export type Values = Record<string, unknown>;

/** The API's `TranslatedText`. */
export interface StoredText {
  originalLanguage: string;
  translations: { language: string; text: unknown; madeFrom: unknown }[];
}

/** `original` holds the words of the record's original. */
export function multilingualOf<Text extends object>(
  stored: StoredText,
  original: Text,
): Multilingual<Text> {
  const written = stored.translations.filter(({ text }) => text);
  return {
    originalLanguage: parseLanguage(stored.originalLanguage)!,
    text: original,
    translations: Object.fromEntries(
      written.map(({ language, text, madeFrom }) => [language, { text, madeFrom }]),
    ),
  };
}

const tabOf = (words: AnyObjectSchema, text: object | null = null): Values => ({
  ...formValuesOf(words, text),
  stillHolds: false,
});

/** What a form holds of a stored text, or of a new one in the given language. */
export function translatedValuesOf(
  words: AnyObjectSchema,
  from: Multilingual | Language,
): FormikValues {
  const { originalLanguage, text, translations }: Multilingual =
    typeof from === 'string' ? { originalLanguage: from, text: {}, translations: {} } : from;
  const tabs = LANGUAGES.map((language) => [language, tabOf(words, translations[language]?.text)]);
  return {
    originalLanguage,
    meaningChanged: true,
    ...formValuesOf(words, text),
    ...(Object.fromEntries(tabs) as Values),
  };
}

/** The original is at the top of the form, beside any fields that are not translated. */
export const wordsIn = (values: FormikValues, language: Language): Values =>
  (language === values.originalLanguage ? values : values[language]) as Values;

/**
 * The form with another original. Every text stays on its language's tab, unless there is only
 * one: then she is saying what language that one is in.
 */
export function withOriginalTab(
  words: AnyObjectSchema,
  values: FormikValues,
  language: Language,
): FormikValues {
  if (LANGUAGES.every((tab) => isBlank(values[tab] as object))) {
    return { ...values, originalLanguage: language };
  }
  return {
    ...values,
    [values.originalLanguage as Language]: tabOf(words, values),
    ...formValuesOf(words, wordsIn(values, language)),
    [language]: tabOf(words),
    originalLanguage: language,
  };
}

/** What the server would store of the form as it stands. */
export function asSaved(
  words: AnyObjectSchema,
  values: FormikValues,
  stored: Multilingual | undefined,
): Multilingual {
  const clean = (text: Values): object =>
    words.cast(text, { assert: false, stripUnknown: true }) as object;
  const given = LANGUAGES.map((language) => {
    const tab = values[language] as Values;
    return [language, { ...clean(tab), stillHolds: tab.stillHolds }];
  });
  const original = values.originalLanguage as Language;
  return revise(
    stored,
    original,
    clean(values),
    Object.fromEntries(given) as Values & object,
    values.meaningChanged !== false,
  );
}
