import { array, object, type AnyObjectSchema, type InferType, type Schema } from 'yup';
import { LANGUAGES, type TranslatedLanguage } from '../languages';
import { choice, cleanText, flag, partialDate, requiredText } from './fields';
import { problem } from './problems';

/** Left out, a translation is kept. Null or blank, it is removed. */
export type TranslationValues<Text> = (Text & { stillHolds: boolean }) | null | undefined;

const isEmpty = (value: unknown): boolean =>
  typeof value === 'string' ? cleanText(value) === '' : [value ?? []].flat().length === 0;

export const isBlank = (text: object): boolean =>
  Object.entries(text).every(([name, value]) => name === 'stillHolds' || isEmpty(value));

/** The fields that hold a record's translations, beside the English at its top level. */
export function translationsOf<Words extends AnyObjectSchema>(
  words: Words,
): Record<TranslatedLanguage, Schema<TranslationValues<InferType<Words>>>> {
  const translation = object({ ...words.fields, stillHolds: flag() })
    .transform((text: object | null) => (text && isBlank(text) ? null : text))
    .nullable()
    .default(undefined) as unknown as Schema<TranslationValues<InferType<Words>>>;
  return { ru: translation, pt: translation };
}

export const reviewSchema = object({
  reviewer: requiredText(),
  reviewedOn: partialDate().required(problem('REQUIRED')),
  languages: array(choice(LANGUAGES)).min(1, problem('LANGUAGE_REQUIRED')).default([]),
});
export type ReviewValues = InferType<typeof reviewSchema>;
