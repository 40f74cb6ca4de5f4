import { Column } from 'typeorm';
import type { AnyObjectSchema, InferType } from 'yup';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '../../shared/languages';
import {
  otherLanguages,
  revise,
  statusIn,
  withOriginal,
  type Multilingual,
  type Translations,
  type TranslationStatus,
} from '../../shared/translations';
import { translatedSchema } from '../../shared/validation/translations';
import { validate } from '../validation';
import { EditableRecord } from './records';

/** A record whose words are written in one language and translated into the others. */
export abstract class TranslatedRecord<Text extends object>
  extends EditableRecord
  implements Multilingual<Text>
{
  @Column('text') originalLanguage!: Language;
  @Column('jsonb') text!: Text;
  @Column('jsonb') translations!: Translations<Text>;
}

export interface TranslationState {
  language: Language;
  status: TranslationStatus;
  text: object | null;
  madeFrom: object | null;
}

/** What an editor needs to know of each translation. */
export function translationStates(record: Multilingual): TranslationState[] {
  return otherLanguages(record.originalLanguage).map((language) => ({
    language,
    status: statusIn(record, language),
    text: null,
    madeFrom: null,
    ...record.translations[language],
  }));
}

type Values = Record<string, unknown>;

const pick = (schema: AnyObjectSchema, values: Values): Values =>
  Object.fromEntries(Object.keys(schema.fields).map((name) => [name, values[name]]));

/**
 * Validates the input of a create or an update: the record's `words` in every language, and its
 * `facts`, which hold in all. Words that are left out are kept from `before`.
 */
export function validateTranslated<Words extends AnyObjectSchema, Facts extends AnyObjectSchema>(
  { words, facts }: { words: Words; facts: Facts },
  input: object,
  before?: Multilingual<InferType<Words>>,
): { written: Multilingual<InferType<Words>>; facts: InferType<Facts> } {
  const given: Values = { ...input };
  given.originalLanguage ??= before?.originalLanguage ?? DEFAULT_LANGUAGE;
  const original = LANGUAGES.find((language) => language === given.originalLanguage);
  const kept = before && original && withOriginal(before, original);
  for (const language of LANGUAGES) {
    const translation = given[language];
    if (typeof translation !== 'object' || !translation) continue;
    given[language] = { ...kept?.translations[language]?.text, ...translation };
  }

  const values = validate(translatedSchema(words, facts), { ...kept?.text, ...given }) as Values;
  return {
    written: revise(
      before,
      values.originalLanguage as Language,
      pick(words, values),
      values,
      values.meaningChanged !== false,
    ),
    facts: pick(facts, values),
  };
}

/** SQL for a row's words in every language, to search in. */
export function wordsInAllLanguages(alias: string): string[] {
  return [
    `jsonb_path_query_array(${alias}.text, '$.* ? (@ != null)')`,
    `jsonb_path_query_array(${alias}.translations, '$.*.text.* ? (@ != null)')`,
  ];
}
