import { isSupportedCountry } from 'libphonenumber-js/min';
import { array, object, string, type InferType } from 'yup';
import { LANGUAGES } from '../languages';
import { choice, flag, optionalText, requiredText, SHORT_TEXT } from './fields';
import { problem } from './problems';
import { linesOf, medicalSources } from './sources';

const MAX_ANSWER_LENGTH = 2000;
const MAX_LINES = 100;
const MAX_SOURCES = 10;

/** A form holds these one to a line. */
const lineList = () =>
  array(string().defined().max(SHORT_TEXT, problem('TOO_LONG', SHORT_TEXT)))
    .transform((_cast, typed: string | string[] | null) => [
      ...new Set(linesOf([typed ?? []].flat().join('\n'))),
    ])
    .max(MAX_LINES, problem('TOO_MANY_LINES', MAX_LINES))
    .default([]);

const entryText = object({
  question: optionalText().test(
    'needed',
    problem('REQUIRED'),
    (question, { parent }) => question !== null || !(parent as { answer: unknown }).answer,
  ),
  answer: optionalText(MAX_ANSWER_LENGTH).test(
    'needed to publish',
    problem('REQUIRED'),
    (answer, { parent, from }) =>
      answer !== null ||
      !(parent as { question: unknown }).question ||
      !(from?.[1]?.value as { published?: boolean }).published,
  ),
  phrasings: lineList(),
  keywords: lineList(),
}).transform((text: unknown) => text ?? undefined);

export const knowledgeEntrySchema = object({
  en: entryText,
  ru: entryText,
  pt: entryText,
  sources: medicalSources(MAX_SOURCES),
  published: flag(),
}).test('has a question', problem('QUESTION_REQUIRED'), (entry) =>
  LANGUAGES.some((language) => entry[language].question),
);
export type KnowledgeEntryValues = InferType<typeof knowledgeEntrySchema>;

export const NUMBER_PURPOSES = [
  'AMBULANCE',
  'ANY_EMERGENCY',
  'MEDICAL_ADVICE',
  'CRISIS_LINE',
] as const;

export const emergencyNumberSchema = object({
  country: requiredText()
    .uppercase()
    .test('country', problem('INVALID_CHOICE'), (code) => !code || isSupportedCountry(code)),
  purpose: choice(NUMBER_PURPOSES),
  number: requiredText(30).matches(/^[+*#(]?\d[\d ()-]*\d$/, problem('INVALID_EMERGENCY_NUMBER')),
  name: optionalText(60),
});
