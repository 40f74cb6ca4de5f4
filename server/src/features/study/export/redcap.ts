import { cellsOf, namesOf, PERSON_FIELDS, RECORD_ID, VISIT_FIELDS, type Field } from './fields';
import { csv, table, type Format } from './format';
import type { Participant } from './participants';

/** REDCap takes a dictionary only under these very headings. */
const HEADINGS = [
  'Variable / Field Name',
  'Form Name',
  'Section Header',
  'Field Type',
  'Field Label',
  'Choices, Calculations, OR Slider Labels',
  'Field Note',
  'Text Validation Type OR Show Slider Number',
  'Text Validation Min',
  'Text Validation Max',
  'Identifier?',
  'Branching Logic (Show field only if...)',
  'Required Field?',
  'Custom Alignment',
  'Question Number (surveys only)',
  'Matrix Group Name',
  'Matrix Ranking?',
  'Field Annotation',
];

const TYPES = { text: 'text', integer: 'text', number: 'text', yesno: 'yesno', choice: 'radio' };
/** A form's status. */
const UNVERIFIED = '1';

const blanks = (count: number): string[] => Array<string>(count).fill('');

const described = (form: string, fields: Omit<Field<never>, 'read'>[]): string[][] =>
  fields.map(({ name, label, type, choices = {}, note = '' }) => {
    const options = Object.entries(choices).map(([code, meaning]) => `${code}, ${meaning}`);
    const validation = type === 'integer' || type === 'number' ? type : '';
    const given = [name, form, '', TYPES[type], label, options.join(' | '), note, validation];
    return [...given, ...blanks(HEADINGS.length - given.length)];
  });

const COLUMNS = [
  ...[RECORD_ID.name, 'redcap_repeat_instrument', 'redcap_repeat_instance'],
  ...[...namesOf(PERSON_FIELDS), 'person_complete'],
  ...[...namesOf(VISIT_FIELDS), 'visit_complete'],
];

const rowsOf = (person: Participant): string[][] => [
  [
    person.pseudonym,
    '',
    '',
    ...cellsOf(PERSON_FIELDS, person),
    UNVERIFIED,
    ...blanks(VISIT_FIELDS.length + 1),
  ],
  ...person.visits.map((visit, index) => [
    ...[person.pseudonym, 'visit', String(index + 1), ...blanks(PERSON_FIELDS.length + 1)],
    ...[...cellsOf(VISIT_FIELDS, visit), UNVERIFIED],
  ]),
];

export const redcap: Format = {
  howToUse: [
    'Use a new REDCap project: uploading a dictionary replaces every form.',
    '1. Upload dictionary.csv, and turn off automatic numbering of records.',
    '2. Mark the form "visit" as repeating.',
    '3. Import data.csv. Every form is marked Unverified.',
  ].join('\n'),
  files: (people) => [
    {
      name: 'dictionary.csv',
      input: csv([
        HEADINGS,
        ...described('person', [RECORD_ID, ...PERSON_FIELDS]),
        ...described('visit', VISIT_FIELDS),
      ]),
    },
    { name: 'data.csv', input: table(COLUMNS, people(), rowsOf) },
  ],
};
