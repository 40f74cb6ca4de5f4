import { readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { LANGUAGES, LOCALES, type Language } from '../shared/languages';
import { packagePath } from './paths';

export type MessageValues = Record<string, string | number | Date | null | undefined>;

const catalogues = new Map(
  LANGUAGES.map((language) => {
    const json = readFileSync(packagePath('locales', `${language}.json`), 'utf8');
    return [language, JSON.parse(json) as Record<string, string>];
  }),
);

/** Parsing a message costs far more than filling it in, and an import says one for every row. */
const parsed = new Map<string, IntlMessageFormat>();

export function translate(language: Language, id: string, values?: MessageValues): string {
  const message = catalogues.get(language)?.[id];
  if (message === undefined) throw new Error(`No message "${id}" in locales/${language}.json`);
  const key = `${language} ${id}`;
  if (!parsed.has(key)) parsed.set(key, new IntlMessageFormat(message, LOCALES[language]));
  return String(parsed.get(key)!.format(values));
}
