import { object, type InferType } from 'yup';
import { LANGUAGES } from '../languages';
import { choice, choices, flag, requiredText } from './fields';
import { problem } from './problems';
import { optionalCountryCode } from './profile';

export const SPEAKERS = ['PARENT', 'AFFECTED', 'RELATIVE'] as const;
export type Speaker = (typeof SPEAKERS)[number];

/** Of the person who has the condition. */
export const AGE_BANDS = ['UNDER_6', 'FROM_6', 'FROM_12', 'FROM_18', 'FROM_30', 'FROM_50'] as const;
export type AgeBand = (typeof AGE_BANDS)[number];

/** A list and not her own words, so that a card reads in any language and can name no child. */
export const TALK_TOPICS = [
  'DIAGNOSIS',
  'SCHOOL',
  'LIGHT',
  'DEVICES',
  'GROWING_UP',
  'WORK',
  'RIGHTS',
  'FEELINGS',
  'RESEARCH',
] as const;
export type TalkTopic = (typeof TALK_TOPICS)[number];

export const REQUESTS_A_DAY = 5;

const isAdult = (band: AgeBand): boolean => AGE_BANDS.indexOf(band) >= AGE_BANDS.indexOf('FROM_18');

export const cardSchema = object({
  // With no digits, it holds no variant, year of birth or phone number.
  name: requiredText(40).matches(/^[^\p{Nd}@/\p{Cc}]*$/u, problem('NAME_TELLS_TOO_MUCH')),
  speaksAs: choice(SPEAKERS),
  ageBand: choice(AGE_BANDS).test(
    'adult',
    problem('ADULTS_ONLY'),
    (band, { parent }) =>
      !band || isAdult(band) || (parent as { speaksAs: Speaker }).speaksAs !== 'AFFECTED',
  ),
  country: optionalCountryCode().required(problem('REQUIRED')),
  languages: choices(LANGUAGES).min(1, problem('CHOOSE_ONE')),
  topics: choices(TALK_TOPICS),
  helpsNewcomers: flag(),
  wantsMail: flag(),
  agreedToIntroductions: flag().oneOf([true], problem('INTRODUCTIONS_CONSENT_REQUIRED')),
});
export type CardValues = InferType<typeof cardSchema>;

export const requestSchema = object({ note: requiredText(500) });
export const messageSchema = object({ body: requiredText(4000) });
export const reportSchema = object({ reason: requiredText(1000) });
