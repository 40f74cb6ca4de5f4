import { isSupportedCountry } from 'libphonenumber-js/min';
import { array, object, string, type InferType } from 'yup';
import { LANGUAGES } from '../languages';
import { flag, LONG_TEXT, optionalText, requiredText, webAddress } from './fields';
import { problem } from './problems';
import { yearOfBirth } from './profile';

export const STUDY_ANSWERS = ['INTERESTED', 'DECLINED'] as const;
export type StudyAnswer = (typeof STUDY_ANSWERS)[number];

/** Either both parts or neither. */
const pairedWith = (other: string, max?: number) =>
  optionalText(max).test(
    'paired',
    problem('REQUIRED'),
    (text, { parent }) => text !== null || !(parent as Record<string, unknown>)[other],
  );

const invitationText = object({
  title: pairedWith('body'),
  body: pairedWith('title', LONG_TEXT),
}).transform((text: unknown) => text ?? undefined);

export const studySchema = object({
  organiser: requiredText(),
  url: webAddress(),
  en: invitationText,
  ru: invitationText,
  pt: invitationText,
  countries: array(string().defined().uppercase())
    .transform((codes: string[] | null) => [...new Set(codes)].filter(Boolean))
    .default([])
    .test('countries', problem('INVALID_CHOICE'), (codes) =>
      codes.every((code) => isSupportedCountry(code)),
    ),
  bornFrom: yearOfBirth(),
  bornTo: yearOfBirth().test('order', problem('YEARS_REVERSED'), (to, { parent }) => {
    const { bornFrom } = parent as { bornFrom: number | null };
    return !to || !bornFrom || bornFrom <= to;
  }),
  confirmedOnly: flag(),
}).test('has a text', problem('INVITATION_REQUIRED'), (study) =>
  LANGUAGES.some((language) => study[language].title ?? study[language].body),
);
export type StudyValues = InferType<typeof studySchema>;

export const partnerKeySchema = object({ name: requiredText() });
