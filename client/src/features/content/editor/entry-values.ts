import { LANGUAGES, type Language } from '@shared/languages';
import { textIn, type Multilingual } from '@shared/translations';
import { CONTENT, reviewerOf, type ContentKind } from '@shared/validation/content';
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
  entry: Entry,
  language: Language,
): Entry['translations'][number] | undefined =>
  entry.translations.find((translation) => translation.language === language);

/** `fresh` is the language that a new one is written in. */
export function initialValuesOf(
  kind: ContentKind,
  entry: Entry | null,
  fresh: Language,
): FormikValues {
  const { facts, words } = CONTENT[kind];
  return {
    ...formValuesOf(facts, entry && valuesOf(entry)),
    ...translatedValuesOf(words, entry ? storedTextOf(entry) : fresh),
    slug: entry?.slug ?? '',
    // The assistant would give an answer out at once, so one starts as a draft.
    published: entry?.published ?? kind !== 'ANSWER',
  };
}

/** Those in which all of these entries have an up-to-date text. */
export const languagesOf = (entries: Entry[]): Language[] =>
  LANGUAGES.filter((language) => entries.every((entry) => textIn(storedTextOf(entry), language)));

export const reviewerOfEntry = (entry: Entry): ReturnType<typeof reviewerOf> =>
  reviewerOf(entry.kind, valuesOf(entry));
