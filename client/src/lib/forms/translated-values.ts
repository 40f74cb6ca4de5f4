import { DEFAULT_LANGUAGE, TRANSLATED_LANGUAGES, type Language } from '@shared/languages';
import { cleanText } from '@shared/validation/fields';
import type { FormikValues } from 'formik';
import type { AnyObjectSchema } from 'yup';
import { formValuesOf } from './form-values';

export type Values = Record<string, unknown>;

/** The API's `Translation`. */
export interface StoredTranslation {
  language: string;
  text: unknown;
  madeFrom: unknown;
}

/** The English is at the top of the form, beside any fields that are not translated. */
export const fieldName = (language: Language, word: string): string =>
  language === DEFAULT_LANGUAGE ? word : `${language}.${word}`;

export const wordsIn = (values: FormikValues, language: Language): Values =>
  (language === DEFAULT_LANGUAGE ? values : values[language]) as Values;

export const textOf = (value: unknown): string =>
  typeof value === 'string' ? cleanText(value) : '';

/** What a form holds of a text and its translations. */
export function translatedValuesOf(
  words: AnyObjectSchema,
  english: object | null,
  translations: StoredTranslation[] = [],
): FormikValues {
  const translated = TRANSLATED_LANGUAGES.map((language) => {
    const text = translations.find((stored) => stored.language === language)?.text as Values;
    return [language, { ...formValuesOf(words, text), stillHolds: false }];
  });
  return { ...formValuesOf(words, english), ...(Object.fromEntries(translated) as Values) };
}

/** The English that a translation was made from, if the form's English has left it behind. */
export function englishLeftBehind(
  words: string[],
  stored: StoredTranslation | undefined,
  values: FormikValues,
): Values | null {
  if (!stored?.text) return null;
  const isSame = (a: unknown, b: unknown): boolean =>
    words.every((word) => textOf((a as Values)[word]) === textOf((b as Values)[word]));
  const isBehind = isSame(stored.text, values[stored.language]) && !isSame(stored.madeFrom, values);
  return isBehind ? (stored.madeFrom as Values) : null;
}
