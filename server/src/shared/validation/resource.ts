import { object, type InferType } from 'yup';
import { LANGUAGES } from '../languages';
import {
  choice,
  flag,
  LONG_TEXT,
  optionalChoice,
  requiredText,
  SHORT_TEXT,
  tagList,
  webAddress,
} from './fields';
import { translatedSchema } from './translations';

export const RESOURCE_CATEGORIES = [
  'EDUCATIONAL',
  'MEDICAL',
  'SUPPORT',
  'VIDEO',
  'RESEARCH',
] as const;
export type ResourceCategory = (typeof RESOURCE_CATEGORIES)[number];

export const RESOURCE = {
  words: object({
    title: requiredText(SHORT_TEXT, 'TITLE_AND_DESCRIPTION_REQUIRED'),
    description: requiredText(LONG_TEXT, 'TITLE_AND_DESCRIPTION_REQUIRED'),
    // The specification stores an empty list as null.
    tags: tagList()
      .transform((tags: string[]) => (tags.length === 0 ? null : tags))
      .nullable()
      .default(null),
  }),
  facts: object({
    category: choice(RESOURCE_CATEGORIES),
    language: optionalChoice(LANGUAGES),
    externalUrl: webAddress(),
    published: flag(),
  }),
};
export type ResourceWords = InferType<typeof RESOURCE.words>;

export const resourceSchema = translatedSchema(RESOURCE.words, RESOURCE.facts);
