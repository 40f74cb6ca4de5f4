import { GENE, isEveryday, tokenize, toTerms, WORDS } from '../../../platform/language';
import type { Language } from '../../../shared/languages';
import type { AnswerSearch } from './answer-search';
import { retrieve, type Retrieval } from './retrieve';
import { withoutVariantNames } from './variant-names';
import { VOCABULARY, wordsOutside } from './vocabulary';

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

/** "Is it dangerous?", with no word for what "it" is. */
export function asksBareVerdict(words: readonly string[], language: Language): boolean {
  const { verdicts, backReferences, followUps } = VOCABULARY[language];
  const { stopWords } = WORDS[language];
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

/** Whether a message after an emergency is about something else. In doubt it is not. */
export function changesSubject(message: string, found: Retrieval, language: Language): boolean {
  const { backReferences, calmSubjects, aboutEmergency } = VOCABULARY[language];
  const rest = withoutVariantNames(message);
  const words = tokenize(rest, language);
  if (calmSubjects.occursIn(words)) return true;
  if (backReferences.occursIn(words) || aboutEmergency.occursIn(words)) return false;
  const namesSubject = rest !== message || words.includes(GENE) || found.isOtherSubject;
  return namesSubject || (!!found.confident && !mayFollowUp(words, language));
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
  // After "What is Stargardt disease?", "Is there a cure?" is still not about KCNV2.
  if (words.includes(GENE)) return undefined;
  if (earlier.isOtherSubject) return earlier;
  const isWholeQuestion = (alone.confident?.signals.likeness ?? 0) >= 0.9 && words.length > 3;
  if (!earlier.confident || (isWholeQuestion && !opensAsFollowUp(words, language)))
    return undefined;

  const joined = retrieve(`${previous} ${message}`, search, language);
  const own = words.filter((word) => tellingTerms([word], language).length > 0);
  const covering = own.length > 0 ? search.search(own) : undefined;
  const best = joined.hits.find(
    ({ entry, signals }) =>
      signals.coverage >= 0.7 &&
      (!covering || covering.some((hit) => hit.entry === entry && hit.signals.coverage >= 0.55)),
  );
  if (asksBareVerdict(words, language) && best?.entry !== earlier.confident.entry) return undefined;
  if (!best || (own.length === 0 && alone.confident)) return undefined;
  return { ...joined, confident: best };
}
