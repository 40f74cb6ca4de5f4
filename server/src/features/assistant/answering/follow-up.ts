import type { Language } from '../../../shared/languages';
import type { EntrySearch } from './entry-search';
import { retrieve, type Retrieval } from './retrieve';
import { isEveryday, toTerms } from './terms';
import { GENE, tokenize } from './tokenize';
import { VOCABULARY } from './words';

const LONGEST_FOLLOW_UP = 8;

/** Short, and either opens with "and…" or has at most one word of its own: "does it hurt?". */
export function mayFollowUp(words: readonly string[], language: Language): boolean {
  if (words.length > LONGEST_FOLLOW_UP) return false;
  return opensAsFollowUp(words, language) || tellingTerms(words, language).length <= 1;
}

function opensAsFollowUp(words: readonly string[], language: Language): boolean {
  return VOCABULARY[language].followUps.find(words).some((match) => match[0] === 0);
}

function tellingTerms(words: readonly string[], language: Language): string[] {
  return toTerms(words, language).filter((term) => !isEveryday(term, language));
}

/**
 * Reads a short message together with the question before it. Gives undefined where the message
 * is better read alone, as when no entry covers both.
 */
export function retrieveInContext(
  message: string,
  previous: string,
  alone: Retrieval,
  search: EntrySearch,
  language: Language,
): Retrieval | undefined {
  if (alone.isOtherSubject) return undefined;
  const words = tokenize(message, language);
  const earlier = retrieve(previous, search, language);
  // After "What is Stargardt disease?", "Is there a cure?" is still not about KCNV2. An entry's
  // own question is, since the widget offers it as a button.
  const isOwnQuestion = alone.confident?.entry.question === message.trim();
  if (isOwnQuestion || words.includes(GENE)) return undefined;
  if (earlier.isOtherSubject) return earlier;
  const isWholeQuestion = (alone.confident?.likeness ?? 0) >= 0.9 && words.length > 3;
  if (!earlier.confident || (isWholeQuestion && !opensAsFollowUp(words, language)))
    return undefined;

  const joined = retrieve(`${previous} ${message}`, search, language);
  const own = words.filter((word) => tellingTerms([word], language).length > 0);
  const covering = own.length > 0 ? search.search(own) : undefined;
  const best = joined.hits.find(
    ({ entry, coverage }) =>
      coverage >= 0.7 &&
      (!covering || covering.some((hit) => hit.entry === entry && hit.coverage >= 0.55)),
  );
  if (!best || (own.length === 0 && alone.confident)) return undefined;
  return { ...joined, confident: best };
}
