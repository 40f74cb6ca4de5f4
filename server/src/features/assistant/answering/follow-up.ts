import type { Language } from '../../../shared/languages';
import { accountsForAll, isKnownWording } from './confidence';
import type { AnswerSearch, Hit } from './answer-search';
import type { PhraseList } from './phrase-list';
import { retrieve, type Retrieval } from './retrieve';
import { isEveryday, toTerms } from './terms';
import { GENE, tokenize } from './tokenize';
import { withoutVariantNames } from './variant-names';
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

function wordsOutside(words: readonly string[], ...lists: PhraseList[]): string[] {
  const listed = new Set(lists.flatMap((list) => list.find(words).flat()));
  return words.filter((_, position) => !listed.has(position));
}

/** "Is it dangerous?", with no word for what "it" is. */
export function asksBareVerdict(words: readonly string[], language: Language): boolean {
  const { verdicts, backReferences, followUps, stopWords } = VOCABULARY[language];
  return (
    verdicts.occursIn(words) &&
    wordsOutside(words, verdicts, backReferences, followUps).every((word) => stopWords.has(word))
  );
}

/** Whether a message, its variants' names taken out, asks more than what they are. */
export function asksBeyondVariant(words: readonly string[], language: Language): boolean {
  const { verdicts, aboutVariant, additions } = VOCABULARY[language];
  return tellingTerms(wordsOutside(words, verdicts, aboutVariant, additions), language).length > 0;
}

/** Whether the message is incomplete without the one before: "is it harmful?", "the other is…". */
export function leansOnPrevious(message: string, language: Language): boolean {
  const { additions, backReferences } = VOCABULARY[language];
  const rest = withoutVariantNames(message);
  const words = tokenize(rest, language);
  if (words.length > LONGEST_FOLLOW_UP) return false;
  if (opensAsFollowUp(words, language)) return true;
  // "Sorry, it is c.427G>T" replaces the first variant rather than adds to it.
  if (rest !== message) return additions.occursIn(words);
  if (words.includes(GENE)) return false;
  return backReferences.occursIn(words) || !asksBeyondVariant(words, language);
}

/** Whether a message after an emergency is clearly about something else. In doubt it is not. */
export function changesSubject(message: string, hit: Hit | undefined, language: Language): boolean {
  const { backReferences, calmSubjects } = VOCABULARY[language];
  const rest = withoutVariantNames(message);
  const words = tokenize(rest, language);
  const refersBack = backReferences.occursIn(words);
  // "What is c.339C>A?" is the library's to answer.
  if (rest !== message && words.length <= 3 && !refersBack)
    return !asksBeyondVariant(words, language);
  if (!hit || !accountsForAll(hit)) return false;
  if (calmSubjects.occursIn(words)) return true;
  if (refersBack) return false;
  if (words.includes(GENE) || hit.entry.question === message.trim()) return true;
  return isKnownWording(hit) && words.length > 3 && !mayFollowUp(words, language);
}

/**
 * Reads a short message together with the question before it. Gives undefined where the message
 * is better read alone, as when no entry covers both.
 */
export function retrieveInContext(
  message: string,
  previous: string,
  alone: Retrieval,
  search: AnswerSearch,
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
  if (asksBareVerdict(words, language) && best?.entry !== earlier.confident.entry) return undefined;
  if (!best || (own.length === 0 && alone.confident)) return undefined;
  return { ...joined, confident: best };
}
