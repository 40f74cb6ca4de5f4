// The columns of the tables, each once: the data and both dictionaries are written from them.
// They are for programs and researchers, so they are in English alone.
import type { AcuityCategory } from '../../../shared/acuity/words';
import { EYE_TESTS, SYMPTOMS, type EyeTest, type Symptom } from '../../../shared/validation/diary';
import type { Participant, SharedVisit } from './participants';

export interface Field<Row> {
  name: string;
  label: string;
  type: 'text' | 'integer' | 'number' | 'yesno' | 'choice';
  choices?: Record<string, string>;
  note?: string;
  read: (row: Row) => string | number | boolean | null | undefined;
}

export const TRANSCRIPT = 'NM_133497.4';

export const CATEGORY_NAMES: Record<AcuityCategory, string> = {
  CF: 'Counting fingers',
  HM: 'Hand movement',
  LP: 'Light perception',
  NLP: 'No light perception',
};

export const SYMPTOM_TERMS: Record<Symptom, { id: string; label: string }> = {
  reducedAcuity: { id: 'HP:0007663', label: 'Reduced visual acuity' },
  poorColorVision: { id: 'HP:0000551', label: 'Color vision defect' },
  photophobia: { id: 'HP:0000613', label: 'Photophobia' },
  nightBlindness: { id: 'HP:0000662', label: 'Nyctalopia' },
  nystagmus: { id: 'HP:0000639', label: 'Nystagmus' },
};

const TEST_NAMES: Record<EyeTest, string> = {
  OCT: 'Optical coherence tomography',
  AUTOFLUORESCENCE: 'Fundus autofluorescence',
  ERG: 'Electroretinogram',
  FIELDS: 'Visual fields',
  COLOR: 'Colour vision test',
};

export const RECORD_ID: Field<Participant> = {
  ...{ name: 'record_id', label: 'Pseudonym', type: 'text' },
  note: 'The same in every export for this study, and different for any other study',
  read: ({ pseudonym }) => pseudonym,
};

const source = (name: string): Field<unknown> => ({
  ...{ name, label: 'Source of the data', type: 'choice' },
  choices: { FAMILY_ENTERED: 'Family-entered; not verified by a clinician' },
  read: () => 'FAMILY_ENTERED',
});

export const PERSON_FIELDS: Field<Participant>[] = [
  source('data_source'),
  {
    ...{
      name: 'genetically_confirmed',
      label: 'A genetic test confirmed the diagnosis',
      type: 'choice',
    },
    choices: { YES: 'Yes', NO: 'No', UNSURE: 'The family is not sure' },
    read: ({ geneticallyConfirmed }) => geneticallyConfirmed,
  },
  {
    ...{ name: 'variants', label: `KCNV2 variants, on ${TRANSCRIPT}`, type: 'text' },
    note: 'Separated by a vertical bar. Phase is not known',
    read: ({ variants }) => variants.map(({ name }) => name).join('|'),
  },
  {
    ...{ name: 'variant_copies', label: 'Copies of each variant', type: 'text' },
    note: 'ONE_COPY, BOTH_COPIES or UNKNOWN, in the order of the variants',
    read: ({ variants }) => variants.map(({ copies }) => copies).join('|'),
  },
  {
    ...{
      name: 'unread_variants',
      label: 'Further variants that the site could not read',
      type: 'integer',
    },
    read: ({ unreadVariants }) => unreadVariants,
  },
];

const eyeFields = (side: 'right' | 'left'): Field<SharedVisit>[] => [
  {
    ...{ name: `${side}_logmar`, label: `Acuity of the ${side} eye, logMAR`, type: 'number' },
    note: 'Derived from what the family copied. Higher is worse. Approximate for CF and HM; never imputed for LP or NLP',
    read: (visit) => visit[`${side}Eye`]?.logMar?.toFixed(2),
  },
  {
    ...{
      name: `${side}_category`,
      label: `Acuity of the ${side} eye, if in words`,
      type: 'choice',
    },
    choices: CATEGORY_NAMES,
    read: (visit) => visit[`${side}Eye`]?.category,
  },
];

export const VISIT_FIELDS: Field<SharedVisit>[] = [
  source('visit_source'),
  {
    ...{ name: 'age_years', label: 'Age at the visit', type: 'integer' },
    note: 'Year of the visit minus year of birth, so up to a year too high',
    read: ({ age }) => age,
  },
  {
    ...{
      name: 'months_since_first',
      label: 'Calendar months since the first visit whose month is known',
      type: 'integer',
    },
    note: 'Blank where the family gave only a year',
    read: ({ monthsSinceFirst }) => monthsSinceFirst,
  },
  {
    ...{ name: 'notation', label: 'Notation that the family copied', type: 'choice' },
    choices: {
      FRACTION: 'Snellen fraction',
      DECIMAL: 'Decimal',
      LOGMAR: 'logMAR',
      LETTERS: 'ETDRS letters',
      WORDS: 'Words',
    },
    read: ({ notation }) => notation,
  },
  ...eyeFields('right'),
  ...eyeFields('left'),
  {
    ...{ name: 'with_glasses', label: 'Acuity was measured with glasses or lenses', type: 'yesno' },
    note: 'Blank is not known',
    read: ({ correction }) => correction && correction === 'WITH_GLASSES',
  },
  ...SYMPTOMS.map((symptom): Field<SharedVisit> => ({
    name: symptom.replace(/[A-Z]/g, '_$&').toLowerCase(),
    label: `${SYMPTOM_TERMS[symptom].label} (${SYMPTOM_TERMS[symptom].id})`,
    ...{ type: 'yesno', note: 'Blank is not known' },
    read: (visit) => visit[symptom] && visit[symptom] === 'YES',
  })),
  ...EYE_TESTS.map((test): Field<SharedVisit> => ({
    ...{
      name: `test_${test.toLowerCase()}`,
      label: `${TEST_NAMES[test]} was ticked as done`,
      type: 'yesno',
    },
    read: ({ tests }) => tests.includes(test),
  })),
  {
    ...{
      name: 'from_memory',
      label: 'Entered from memory, not copied from a letter',
      type: 'yesno',
    },
    read: ({ fromMemory }) => fromMemory,
  },
];

export const namesOf = (fields: { name: string }[]): string[] => fields.map(({ name }) => name);

export function cellsOf<Row>(fields: Field<Row>[], row: Row): string[] {
  return fields.map(({ read }) => {
    const value = read(row) ?? '';
    return String(typeof value === 'boolean' ? Number(value) : value);
  });
}
