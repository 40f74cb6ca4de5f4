import {
  array,
  boolean,
  object,
  type AnyObjectSchema,
  type AnySchema,
  type InferType,
  type Schema,
} from 'yup';
import { LANGUAGES, type Language } from '../languages';
import type { TranslationValues } from '../translations';
import { choice, cleanText, flag, optionalText, partialDate, requiredText } from './fields';
import { problem } from './problems';

const isEmpty = (value: unknown): boolean =>
  typeof value === 'string' ? cleanText(value) === '' : [value ?? []].flat().length === 0;

export const isBlank = (text: object): boolean =>
  Object.entries(text).every(([name, value]) => name === 'stillHolds' || isEmpty(value));

/** A translation may leave a name out. */
export const translatedWords = (words: AnyObjectSchema): AnyObjectSchema =>
  'name' in words.fields ? words.shape({ name: optionalText() }) : words;

function translationInto(language: Language, words: AnyObjectSchema): AnySchema {
  return object({ ...translatedWords(words).fields, stillHolds: flag() })
    .transform((text: object | null) => (text && isBlank(text) ? null : text))
    .nullable()
    .default(undefined)
    .test(
      'not the original',
      problem('ORIGINAL_IS_NO_TRANSLATION'),
      (text, { parent }) =>
        !text || (parent as { originalLanguage: unknown }).originalLanguage !== language,
    );
}

export type TranslatedValues<Text> = Text & { originalLanguage: Language } & Record<
    Language,
    TranslationValues<Text>
  >;

/**
 * A translated record as its form and the API hold it: the original's words and the facts side by
 * side, and each translation under its language. A blank translation is removed.
 */
export function translatedSchema<Words extends AnyObjectSchema, Facts extends AnyObjectSchema>(
  words: Words,
  facts: Facts,
): AnyObjectSchema & Schema<TranslatedValues<InferType<Words>> & InferType<Facts>> {
  const translations = LANGUAGES.map((language) => [language, translationInto(language, words)]);
  return facts.shape({
    ...words.fields,
    ...(Object.fromEntries(translations) as object),
    originalLanguage: choice(LANGUAGES),
    meaningChanged: boolean().nullable().default(true),
  });
}

export const reviewSchema = object({
  reviewer: requiredText(),
  reviewedOn: partialDate().required(problem('REQUIRED')),
  languages: array(choice(LANGUAGES)).min(1, problem('LANGUAGE_REQUIRED')).default([]),
});
export type ReviewValues = InferType<typeof reviewSchema>;
