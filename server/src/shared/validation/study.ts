import { isSupportedCountry } from 'libphonenumber-js/max';
import { array, object, string, type InferType } from 'yup';
import { decimal, flag, LONG_TEXT, requiredText, webAddress, wholeNumber } from './fields';
import { problem } from './problems';
import { yearOfBirth } from './profile';
import { translatedSchema } from './translations';

export const STUDY_ANSWERS = ['INTERESTED', 'DECLINED'] as const;
export type StudyAnswer = (typeof STUDY_ANSWERS)[number];

const words = object({ title: requiredText(), body: requiredText(LONG_TEXT) });
export type StudyWords = InferType<typeof words>;

/** In logMAR. Few and wide, or an admin could read a diary by moving them and watching the count. */
export const ACUITY_STEPS = [0.3, 0.5, 1, 1.3];

export const EXPORT_FORMATS = ['CSV', 'REDCAP', 'PHENOPACKETS'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

const age = wholeNumber(0, 120, 'INVALID_AGE');
const acuityStep = decimal(0, 3, 'INVALID_CHOICE').oneOf(ACUITY_STEPS, problem('INVALID_CHOICE'));

/** Equal steps would find one exact acuity. */
const above = (from: string, mayEqual: boolean) => ({
  message: problem('RANGE_REVERSED'),
  test: (to: number | null, { parent }: { parent: Record<string, number | null> }) =>
    to === null || to > (parent[from] ?? -1) || (mayEqual && to === parent[from]),
});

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
  ageFrom: age,
  ageTo: age.test(above('ageFrom', true)),
  acuityFrom: acuityStep,
  acuityTo: acuityStep.test(above('acuityFrom', false)),
  asksForDiaries: flag(),
});

export const STUDY = { words, facts };
export const studySchema = translatedSchema(words, facts);

export const partnerKeySchema = object({ name: requiredText() });
