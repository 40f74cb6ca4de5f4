import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '@shared/languages';
import type { Multilingual } from '@shared/translations';
import { CONTENT, type ContentKind } from '@shared/validation/content';
import { writeSources, type Source } from '@shared/validation/sources';
import type { FormikValues } from 'formik';
import { formValuesOf } from '../../../lib/forms/form-values';
import {
  multilingualOf,
  translatedValuesOf,
  type Values,
} from '../../../lib/forms/translated-values';
import type { EditedEntryFragment as Entry } from './Entries.generated';
import { wordsOf } from './kinds';

export const valuesOf = (entry: Entry): Values => entry.values as Values;

export const storedTextOf = (entry: Entry): Multilingual =>
  multilingualOf(
    entry,
    Object.fromEntries(wordsOf(entry.kind).map((word) => [word, valuesOf(entry)[word]])),
  );

export const translationOf = (
  entry: Entry | null,
  language: Language,
): Entry['translations'][number] | undefined =>
  entry?.translations.find((translation) => translation.language === language);

export function initialValuesOf(kind: ContentKind, entry: Entry | null): FormikValues {
  const { facts, words } = CONTENT[kind];
  const stored = entry ? valuesOf(entry) : {};
  const sources = writeSources((stored.sources ?? []) as Source[]);
  return {
    ...formValuesOf(facts, { ...stored, sources }),
    ...translatedValuesOf(words, entry ? storedTextOf(entry) : DEFAULT_LANGUAGE),
    published: entry?.published ?? true,
  };
}

/** What a list calls an entry: in this language, if it is written in it. */
export function titleOf(entry: Entry, wanted: Language): { text: string; language: Language } {
  const nameIn = (words: unknown): string => {
    const { title, question, name } = (words ?? {}) as Values;
    return (title ?? question ?? name ?? '') as string;
  };
  const translated = nameIn(translationOf(entry, wanted)?.text);
  return translated
    ? { text: translated, language: wanted }
    : { text: nameIn(entry.values), language: DEFAULT_LANGUAGE };
}

/** Those in which all of these entries have an up-to-date text. */
export const languagesOf = (entries: Entry[]): Language[] =>
  LANGUAGES.filter(
    (language) =>
      language === DEFAULT_LANGUAGE ||
      entries.every((entry) => translationOf(entry, language)?.status === 'CURRENT'),
  );

export const needsTranslating = ({ kind, translations }: Entry): boolean =>
  wordsOf(kind).length > 0 && translations.some(({ status }) => status !== 'CURRENT');

export const needsReview = ({ kind, reviews }: Entry): boolean =>
  Boolean(CONTENT[kind].reviewer) && !reviews.some(({ holds }) => holds);
