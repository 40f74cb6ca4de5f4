import { LANGUAGES, type Language } from '../../shared/languages';
import type { Multilingual } from '../../shared/translations';
import { asFormText } from '../../shared/validation/fields';
import type { FieldChange } from '../graphql/revision';

type Values = Record<string, unknown>;

/** A translated record, as its history compares it. */
export interface Compared {
  wordsIn(language: Language): Values;
  facts: Values;
}

export const wordsIn = (record: Multilingual, language: Language): Values => ({
  ...(record.originalLanguage === language ? record.text : record.translations[language]?.text),
});

/** How one state differs from another, field by field, as the form of these `fields` would show it. */
export function fieldChanges(
  fields: Values,
  before: Compared | undefined,
  after: Compared,
): FieldChange[] {
  function compare(old: Values = {}, now: Values, language?: Language): FieldChange[] {
    const textOf = (values: Values, name: string): string | null =>
      asFormText(fields[name], values[name]) || null;
    return Object.keys(fields)
      .map((field) => ({ field, language, before: textOf(old, field), after: textOf(now, field) }))
      .filter((change) => change.before !== change.after);
  }
  return [
    ...LANGUAGES.flatMap((language) =>
      compare(before?.wordsIn(language), after.wordsIn(language), language),
    ),
    ...compare(before?.facts, after.facts),
  ];
}
