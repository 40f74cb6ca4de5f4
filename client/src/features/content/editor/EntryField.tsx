import { ANSWER_TOPICS } from '@shared/answers';
import { LOCALES, type Language } from '@shared/languages';
import { LICENCE_IDS, STUDY_TYPES, TRIAL_STATUSES } from '@shared/research';
import {
  CONTENT,
  PERSON_GROUPS,
  SOCIAL_NETWORKS,
  type ContentKind,
  type FactsOf,
  type WordsOf,
} from '@shared/validation/content';
import { getCountries } from 'libphonenumber-js/max';
import type { InputHTMLAttributes, ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { markdownOf } from '@shared/validation/markdown';
import { RESOURCE } from '@shared/validation/resource';
import { translatedWords } from '@shared/validation/translations';
import type { AnyObjectSchema, Schema } from 'yup';
import {
  CheckboxField,
  SelectField,
  TextField,
  TimeField,
  VERBATIM,
} from '../../../lib/forms/fields';
import type { FieldProps } from '../../../lib/forms/form-context';
import { useCountryName } from '../../../lib/useCountryName';
import type { Option } from '../../../ui/Select';
import { useText, type MessageId, type Translate } from '../../../ui/useText';
import { AnswerListField, GeneralAnswerField } from './AnswerFields';
import { MarkdownField } from './MarkdownField';

type Name =
  | { [Kind in ContentKind]: keyof WordsOf<Kind> | keyof FactsOf<Kind> }[ContentKind]
  | 'originalLanguage'
  | 'published'
  | 'review'
  | 'slug'
  | 'tags';

/** A translator also gets the library's texts. */
export type TextKind = ContentKind | 'RESOURCE';

export const schemasOf = (kind: TextKind): Record<'words' | 'facts', AnyObjectSchema> =>
  kind === 'RESOURCE' ? RESOURCE : CONTENT[kind];

interface Look {
  hint?: MessageId;
  rows?: number;
  maxRows?: number;
  input?: InputHTMLAttributes<HTMLInputElement>;
}

const LINK: Look = { input: { ...VERBATIM, inputMode: 'url' } };
const DATE: Look = { hint: 'content.hint.date', input: VERBATIM };
const DOLLARS: Look = { hint: 'content.hint.dollars', input: { inputMode: 'numeric' } };
const SEARCHED: Look = { hint: 'content.hint.searched', rows: 2, maxRows: 8 };

/** A field that is not here is one plain line. */
const LOOKS: Partial<Record<Name, Look>> = {
  ...Object.fromEntries(SOCIAL_NETWORKS.map((network) => [network, LINK])),
  about: { rows: 3 },
  answer: { rows: 5 },
  asOf: DATE,
  body: { rows: 5 },
  brief: { hint: 'content.hint.brief', rows: 2 },
  checkedOn: DATE,
  countries: { hint: 'content.hint.countries', rows: 2, maxRows: 8 },
  description: { rows: 3 },
  dataLicence: { hint: 'content.hint.dataLicence' },
  doi: { input: VERBATIM },
  donationUrl: { ...LINK, hint: 'content.hint.donationUrl' },
  help: { rows: 2 },
  invested: DOLLARS,
  keywords: SEARCHED,
  lead: { hint: 'content.hint.lead', rows: 2 },
  maximumAge: { hint: 'content.hint.age' },
  minimumAge: { hint: 'content.hint.age' },
  nctId: { input: VERBATIM },
  needed: DOLLARS,
  organisationAddress: { rows: 2 },
  organisationEmail: { input: { ...VERBATIM, inputMode: 'email' } },
  organisationName: { hint: 'content.hint.organisationName' },
  phrasings: SEARCHED,
  phoneNumber: { hint: 'content.hint.phoneNumber', input: { inputMode: 'tel' } },
  pmid: { input: VERBATIM },
  publishedDate: DATE,
  sources: { hint: 'content.hint.sources', rows: 3, input: VERBATIM },
  statement: { hint: 'content.hint.statement', rows: 4 },
  summary: { hint: 'content.hint.summary', rows: 4 },
  url: LINK,
  website: LINK,
};

const MARKDOWN_HINTS: Partial<Record<TextKind, MessageId>> = {
  ANSWER: 'content.hint.answer',
  CHAPTER: 'content.hint.chapter',
  WARNING: 'content.hint.answer',
  HANDOUT: 'content.hint.handout',
};

function CountryField(field: FieldProps): ReactNode {
  const { locale } = useIntl();
  const countryName = useCountryName();
  const options = getCountries()
    .map((value) => ({ value, label: countryName(value) }))
    .sort((a, b) => a.label.localeCompare(b.label, locale));
  return <SelectField {...field} options={options} startsEmpty />;
}

function optionsOf(t: Translate, name: string): Option[] | undefined {
  const listed = <Value extends string>(
    values: readonly Value[],
    label: (value: Value) => string,
  ): Option[] => values.map((value) => ({ value, label: label(value) }));
  if (name === 'topic') return listed(ANSWER_TOPICS, (value) => t(`answers.topic.${value}`));
  if (name === 'group') return listed(PERSON_GROUPS, (value) => t(`content.group.${value}`));
  if (name === 'status') return listed(TRIAL_STATUSES, (value) => t(`trial.status.${value}`));
  if (name === 'studyType') return listed(STUDY_TYPES, (value) => t(`trial.studyType.${value}`));
  if (name === 'dataLicence') return listed(LICENCE_IDS, (value) => t(`content.licence.${value}`));
  return undefined;
}

export const labelOf = (name: string): MessageId => `content.field.${name as Name}`;

interface Props {
  kind: TextKind;
  isTranslation?: boolean;
  name: string;
  path?: string;
  /** For words; a fact has none. */
  language?: Language;
}

/** One of an entry's fields. Its schema says whether it is needed, and whether it is a tick. */
export function EntryField({ kind, name, path = name, language, isTranslation }: Props): ReactNode {
  const t = useText();
  const { facts, words } = schemasOf(kind);
  const schemas: Record<string, unknown> = {
    ...facts.fields,
    ...(isTranslation ? translatedWords(words) : words).fields,
  };
  const { type, optional } = (schemas[name] as Schema).describe();
  const field = {
    name: path,
    label: labelOf(name),
    required: !optional,
  };

  if (type === 'boolean') return <CheckboxField {...field} />;
  const rules = markdownOf(schemas[name]);
  if (rules) {
    const hint = MARKDOWN_HINTS[kind] ?? 'content.hint.markdown';
    return (
      <MarkdownField {...field} rules={rules} hint={hint} lang={language && LOCALES[language]} />
    );
  }
  if (name === 'startsAt') return <TimeField {...field} hint="content.hint.time" />;
  if (name === 'endsAt') return <TimeField {...field} />;
  if (name === 'country') return <CountryField {...field} />;
  if (name === 'related' || name === 'answers') return <AnswerListField {...field} />;
  if (name === 'generalAnswer') {
    return <GeneralAnswerField {...field} hint="content.hint.generalAnswer" />;
  }
  const options = optionsOf(t, name);
  if (options)
    return (
      <SelectField {...field} options={options} hint={LOOKS[name as Name]?.hint} startsEmpty />
    );

  const { hint, input, ...size } = LOOKS[name as Name] ?? {};
  return (
    <TextField
      {...field}
      hint={name === 'name' && isTranslation ? 'content.hint.sameName' : hint}
      {...size}
      input={{ ...input, lang: language && LOCALES[language] }}
    />
  );
}
