import { cellsOf, namesOf, PERSON_FIELDS, RECORD_ID, VISIT_FIELDS, type Field } from './fields';
import { csv, table, type Format } from './format';

const PEOPLE = [RECORD_ID, ...PERSON_FIELDS];
const VISIT_NUMBER = {
  name: 'visit_number',
  label: 'From 1, in order of date',
  type: 'integer',
} as const;

const described = (file: string, fields: Omit<Field<never>, 'read'>[]): string[][] =>
  fields.map(
    ({ name, label, type, choices = type === 'yesno' ? { 1: 'Yes', 0: 'No' } : {}, note = '' }) => {
      const values = Object.entries(choices).map(([code, meaning]) => `${code} = ${meaning}`);
      return [file, name, label, type, values.join(' | '), note];
    },
  );

export const plainCsv: Format = {
  howToUse:
    'people.csv has a row for each person, and visits.csv one for each visit. They join on record_id.\ndictionary.csv describes every column.',
  files: (people) => [
    {
      name: 'people.csv',
      input: table(namesOf(PEOPLE), people(), (person) => [cellsOf(PEOPLE, person)]),
    },
    {
      name: 'visits.csv',
      input: table(
        namesOf([RECORD_ID, VISIT_NUMBER, ...VISIT_FIELDS]),
        people(),
        ({ pseudonym, visits }) =>
          visits.map((visit, index) => [
            pseudonym,
            String(index + 1),
            ...cellsOf(VISIT_FIELDS, visit),
          ]),
      ),
    },
    {
      name: 'dictionary.csv',
      input: csv([
        ['file', 'column', 'meaning', 'type', 'values', 'note'],
        ...described('people.csv', PEOPLE),
        ...described('visits.csv', [RECORD_ID, VISIT_NUMBER, ...VISIT_FIELDS]),
      ]),
    },
  ],
};
