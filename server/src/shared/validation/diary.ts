import { object, type InferType } from 'yup';
import { MAX_ACUITY_TEXT, NOTATIONS, readAcuity, type Notation } from '../acuity';
import { choices, flag, isPartialDate, optionalChoice, optionalText } from './fields';
import { problem } from './problems';

export const MAX_VISITS = 200;
const MAX_NOTES = 2000;

/** The five that the KCNV2 Study Group recorded (PMID 33309813). */
export const SYMPTOMS = [
  'reducedAcuity',
  'poorColorVision',
  'photophobia',
  'nightBlindness',
  'nystagmus',
] as const;
export type Symptom = (typeof SYMPTOMS)[number];

export const PRESENCES = ['YES', 'NO'] as const;
export type Presence = (typeof PRESENCES)[number];

export const CORRECTIONS = ['WITH_GLASSES', 'WITHOUT_GLASSES'] as const;
export type Correction = (typeof CORRECTIONS)[number];

export const EYE_TESTS = ['OCT', 'AUTOFLUORESCENCE', 'ERG', 'FIELDS', 'COLOR'] as const;
export type EyeTest = (typeof EYE_TESTS)[number];

/** A form gives the day as it was typed: `2024-03-5`. */
const typedDate = () =>
  optionalText().transform((date: string | null) => date?.replace(/-(\d)$/, '-0$1') ?? null);

const acuityOf = (eye: 'RIGHT' | 'LEFT') =>
  optionalText(MAX_ACUITY_TEXT).test('acuity', (text, { parent, createError }) => {
    if (!text) return true;
    const read = readAcuity(text, (parent as { notation: Notation | null }).notation);
    const code = read.problem ?? ((read.eye ?? eye) !== eye && 'ACUITY_OTHER_EYE');
    return !code || createError({ message: problem(code) });
  });

interface Eyes {
  rightEye: string | null;
  leftEye: string | null;
}

/** What the texts themselves say of glasses, such as "6/60 unaided". */
export const correctionsIn = ({ rightEye, leftEye }: Eyes): Correction[] =>
  CORRECTIONS.filter((kind) =>
    [rightEye, leftEye].some((text) => readAcuity(text ?? '', null).glasses === kind),
  );

const presence = optionalChoice(PRESENCES);

export const visitSchema = object({
  date: typedDate()
    .required(problem('REQUIRED'))
    .test('date', problem('INVALID_VISIT_DATE'), (date) => !date || isPartialDate(date)),
  clinic: optionalText(),
  notation: optionalChoice(NOTATIONS),
  rightEye: acuityOf('RIGHT'),
  leftEye: acuityOf('LEFT'),
  correction: optionalChoice(CORRECTIONS).test(
    'agrees',
    problem('GLASSES_DISAGREE'),
    (chosen, { parent }) =>
      new Set([...correctionsIn(parent as Eyes), chosen].filter(Boolean)).size < 2,
  ),
  prescription: optionalText(),
  ...(Object.fromEntries(SYMPTOMS.map((name) => [name, presence])) as Record<
    Symptom,
    typeof presence
  >),
  tests: choices(EYE_TESTS),
  notes: optionalText(MAX_NOTES),
  fromMemory: flag(),
});
export type VisitValues = InferType<typeof visitSchema>;

const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && Boolean(new Date(text).toJSON()?.startsWith(text));

export const nextVisitSchema = object({
  date: typedDate()
    .required(problem('REQUIRED'))
    .test('day', problem('INVALID_NEXT_VISIT'), (date) => !date || isDay(date)),
  wantsMail: flag(),
});

export const REMINDER_DAYS = 7;
