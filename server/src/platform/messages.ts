import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { LANGUAGES, LOCALES, type Language } from '../shared/languages';
import { packagePath } from './paths';

export type MessageValues = Record<string, string | number | Date | null | undefined>;

/** Every message of a language, with its id, whatever file it is in. */
export function readMessages(language: Language): [id: string, text: string][] {
  return readdirSync(packagePath('locales', language)).flatMap((file) => {
    const json = readFileSync(packagePath('locales', language, file), 'utf8');
    return Object.entries(JSON.parse(json) as Record<string, string>);
  });
}

const catalogues = new Map(
  LANGUAGES.map((language) => [language, new Map(readMessages(language))]),
);

/** Parsing a message costs far more than filling it in, and an import says one for every row. */
const parsed = new Map<string, IntlMessageFormat>();

export function translate(language: Language, id: string, values?: MessageValues): string {
  const message = catalogues.get(language)?.get(id);
  if (message === undefined) throw new Error(`No message "${id}" in locales/${language}/`);
  const key = `${language} ${id}`;
  if (!parsed.has(key)) parsed.set(key, new IntlMessageFormat(message, LOCALES[language]));
  return String(parsed.get(key)!.format(values));
}
