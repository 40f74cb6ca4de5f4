import { isSupportedCountry } from 'libphonenumber-js/max';
import { array, object, string, type InferType } from 'yup';
import { flag, LONG_TEXT, requiredText, webAddress } from './fields';
import { problem } from './problems';
import { yearOfBirth } from './profile';
import { translatedSchema } from './translations';

export const STUDY_ANSWERS = ['INTERESTED', 'DECLINED'] as const;
export type StudyAnswer = (typeof STUDY_ANSWERS)[number];

const words = object({ title: requiredText(), body: requiredText(LONG_TEXT) });
export type StudyWords = InferType<typeof words>;

const facts = object({
  organiser: requiredText(),
  url: webAddress(),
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
});

export const STUDY = { words, facts };
export const studySchema = translatedSchema(words, facts);

export const partnerKeySchema = object({ name: requiredText() });
