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

export const RESOURCE_CATEGORIES = [
  'EDUCATIONAL',
  'MEDICAL',
  'SUPPORT',
  'VIDEO',
  'RESEARCH',
] as const;
export type ResourceCategory = (typeof RESOURCE_CATEGORIES)[number];

export const resourceSchema = object({
  title: requiredText(SHORT_TEXT, 'TITLE_AND_DESCRIPTION_REQUIRED'),
  description: requiredText(LONG_TEXT, 'TITLE_AND_DESCRIPTION_REQUIRED'),
  category: choice(RESOURCE_CATEGORIES),
  language: optionalChoice(LANGUAGES),
  externalUrl: webAddress(),
  tags: tagList(),
  published: flag(),
});
export type ResourceValues = InferType<typeof resourceSchema>;
