import { LRUCache } from 'lru-cache';
import { stemmer as stemEnglish } from '@orama/stemmers/english';
import { stemmer as stemPortuguese } from '@orama/stemmers/portuguese';
import { stemmer as stemRussian } from '@orama/stemmers/russian';
import { LANGUAGES, type Language } from '../../shared/languages';
import { fold } from './spelling';
import { WORDS } from './word-lists';

/** The stemmer knows these endings only with the accents that folding took off. */
function restoreEndings(word: string): string {
  return word
    .replace(/cao$/, 'ção')
    .replace(/coes$/, 'ção')
    .replace(/encia(s?)$/, 'ência$1')
    .replace(/(?<=...)ais$/, 'al')
    .replace(/avel$/, 'ável');
}

const STEMMERS: Record<Language, (word: string) => string> = {
  en: stemEnglish,
  ru: stemRussian,
  pt: (word) => fold(stemPortuguese(restoreEndings(word))),
};

export function stem(word: string, language: Language): string {
  if (/\d/.test(word)) return word.replace(',', '.').replace('%', '');
  // Short words are mostly abbreviations, which a stemmer would merge: ЭКО and ЭКГ, AAV and AA.
  return word.length <= 3 ? word : STEMMERS[language](word);
}

interface WordFacts {
  stem: string;
  /** The positions of the synonyms that it may begin, which are few. */
  begins: number[];
}

/** Indexing the answers meets each word many times. */
const known = new LRUCache<string, WordFacts>({ max: 20_000 });

function factsOf(word: string, language: Language): WordFacts {
  let facts = known.get(language + word);
  if (!facts) {
    const { synonyms } = WORDS[language];
    const begins = [...synonyms.keys()].filter((at) => synonyms[at]![1].mayStartWith(word));
    known.set(language + word, (facts = { stem: stem(word, language), begins }));
  }
  return facts;
}

/** What is searched for: stems, with synonyms replaced and stop words left out. */
export function toTerms(words: readonly string[], language: Language): string[] {
  const { synonyms, stopWords } = WORDS[language];
  const replaced = [...words];
  const taken = new Set<number>();
  const begun = words.flatMap((word) => factsOf(word, language).begins);
  const matches = [...new Set(begun)]
    .sort((a, b) => a - b)
    .map((at) => synonyms[at]!)
    .flatMap(([word, phrases]) => phrases.find(words).map((match) => ({ word, match })))
    .sort((a, b) => b.match.length - a.match.length);
  for (const { word, match } of matches) {
    if (match.some((position) => taken.has(position))) continue;
    for (const position of match) {
      taken.add(position);
      replaced[position] = position === match[0] ? word : '';
    }
  }
  return replaced
    .filter((word) => word !== '' && !stopWords.has(word))
    .map((word) => factsOf(word, language).stem);
}

const EVERYDAY_TERMS = new Map(
  LANGUAGES.map((language) => [
    language,
    new Set([
      ...[...WORDS[language].everydayWords].flatMap((word) => toTerms([word], language)),
      // Inflected stop words, such as "kinds".
      ...[...WORDS[language].stopWords].map((word) => stem(word, language)),
    ]),
  ]),
);

export function isEveryday(term: string, language: Language): boolean {
  // Small numbers are ages and dates far more often than they are a study's figures.
  return term.length === 1 || /^\d\d$/.test(term) || EVERYDAY_TERMS.get(language)!.has(term);
}
