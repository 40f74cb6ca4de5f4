// The lists are data, in server/language. Its README says what each is for.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { LANGUAGES, type Language } from '../../shared/languages';
import { packagePath } from '../paths';
import { PhraseList, splitList } from './phrase-list';
import { fold } from './spelling';

/** One file of each language, as `prepare` makes it ready for use. */
export function readLists<Written, Ready>(
  name: string,
  prepare: (written: Written, language: Language) => Ready,
): Record<Language, Ready> {
  const read = (language: Language): Written =>
    parse(
      readFileSync(packagePath('server/language', language, `${name}.yaml`), 'utf8'),
    ) as Written;
  const entries = LANGUAGES.map((language) => [language, prepare(read(language), language)]);
  return Object.fromEntries(entries) as Record<Language, Ready>;
}

export const wordSet = (list: string): Set<string> => new Set(fold(list).trim().split(/\s+/));

export const namedLists = (lists: Record<string, string>): [name: string, list: PhraseList][] =>
  Object.entries(lists).map(([name, phrases]) => [name, new PhraseList(phrases)]);

interface Words {
  abbreviations: string;
  stopWords: string;
  everydayWords: string;
  personalWords: string;
  kinWords: string;
  synonyms: Record<string, string>;
}

export const WORDS = readLists('words', (lists: Words) => ({
  abbreviations: new Map(
    splitList(lists.abbreviations).map((pair) => {
      const [short = '', long = ''] = pair.split('=');
      return [short, long.split(' ')];
    }),
  ),
  stopWords: wordSet(lists.stopWords),
  everydayWords: wordSet(lists.everydayWords),
  personalWords: wordSet(`${lists.personalWords} ${lists.kinWords}`),
  kinWords: wordSet(lists.kinWords),
  synonyms: namedLists(lists.synonyms).map(([word, phrases]) => [fold(word), phrases] as const),
}));
