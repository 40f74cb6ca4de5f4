import { DEFAULT_LANGUAGE, TRANSLATED_LANGUAGES, type Language } from '@shared/languages';
import { CONTENT, type ContentKind } from '@shared/validation/content';
import { cleanText } from '@shared/validation/fields';
import { writeSources, type Source } from '@shared/validation/sources';
import type { FormikValues } from 'formik';
import { formValuesOf } from '../../../lib/forms/form-values';
import type { EditedEntryFragment as Entry } from './Entries.generated';
import { wordsOf } from './kinds';

export type Values = Record<string, unknown>;

export const valuesOf = (entry: Entry): Values => entry.values as Values;

export const translationOf = (
  entry: Entry | null,
  language: Language,
): Entry['translations'][number] | undefined =>
  entry?.translations.find((translation) => translation.language === language);

/** The English is at the top of the form, beside the facts. */
export const fieldName = (language: Language, word: string): string =>
  language === DEFAULT_LANGUAGE ? word : `${language}.${word}`;

export const wordsIn = (values: FormikValues, language: Language): Values =>
  (language === DEFAULT_LANGUAGE ? values : values[language]) as Values;

export const textOf = (value: unknown): string =>
  typeof value === 'string' ? cleanText(value) : '';

export function initialValuesOf(kind: ContentKind, entry: Entry | null): FormikValues {
  const { facts, words } = CONTENT[kind];
  const stored = entry ? valuesOf(entry) : {};
  const sources = writeSources((stored.sources ?? []) as Source[]);
  const translations = TRANSLATED_LANGUAGES.map((language) => [
    language,
    { ...formValuesOf(words, translationOf(entry, language)?.text), stillHolds: false },
  ]);
  return {
    ...formValuesOf(facts, { ...stored, sources }),
    ...formValuesOf(words, stored),
    ...(Object.fromEntries(translations) as Values),
    published: entry?.published ?? true,
  };
}

/** The English that a translation was made from, if the form's English has left it behind. */
export function englishLeftBehind(
  entry: Entry | null,
  values: FormikValues,
  language: Language,
): Values | null {
  const stored = translationOf(entry, language);
  if (!entry || !stored?.text) return null;
  const isSame = (a: unknown, b: unknown): boolean =>
    wordsOf(entry.kind).every(
      (word) => textOf((a as Values)[word]) === textOf((b as Values)[word]),
    );
  const isBehind = isSame(stored.text, values[language]) && !isSame(stored.madeFrom, values);
  return isBehind ? (stored.madeFrom as Values) : null;
}

/** What a list calls an entry: in this language, if it is written in it. */
export function titleOf(entry: Entry, wanted: Language): { text: string; language: Language } {
  const nameIn = (words: unknown): string => {
    const { title, question, name } = (words ?? {}) as Values;
    return textOf(title ?? question ?? name);
  };
  const translated = nameIn(translationOf(entry, wanted)?.text);
  return translated
    ? { text: translated, language: wanted }
    : { text: nameIn(entry.values), language: DEFAULT_LANGUAGE };
}

export const needsTranslating = ({ kind, translations }: Entry): boolean =>
  wordsOf(kind).length > 0 && translations.some(({ status }) => status !== 'CURRENT');

export const needsReview = ({ kind, reviews }: Entry): boolean =>
  Boolean(CONTENT[kind].reviewer) && !reviews.some(({ holds }) => holds);
