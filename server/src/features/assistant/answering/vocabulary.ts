import {
  namedLists,
  PhraseList,
  readLists,
  stem,
  tokenize,
  toTerms,
  wordSet,
} from '../../../platform/language';
import type { Language } from '../../../shared/languages';

const PHRASE_LISTS = [
  'onTopic',
  'otherSubjects',
  'asides',
  'illnessNames',
  'greetings',
  'thanks',
  'followUps',
  'backReferences',
  'additions',
  'verdicts',
  'aboutVariant',
  'calmSubjects',
  'aboutEmergency',
  'unsure',
] as const;
type ListName = (typeof PHRASE_LISTS)[number];

interface Written extends Record<ListName | 'chatter', string> {
  countries: Record<string, string>;
  figures: Record<string, string>;
}

/** The lists that only a question needs. server/language/README.md says what each is for. */
export const VOCABULARY = readLists('questions', (lists: Written, language) => ({
  ...lists,
  ...(Object.fromEntries(PHRASE_LISTS.map((name) => [name, new PhraseList(lists[name])])) as Record<
    ListName,
    PhraseList
  >),
  chatterTerms: new Set([...wordSet(lists.chatter)].map((word) => stem(word, language))),
  countries: namedLists(lists.countries),
  figures: namedLists(lists.figures),
}));

/** The terms of each phrase that a list finds. */
export function listedTerms(
  list: PhraseList,
  words: readonly string[],
  language: Language,
): string[][] {
  return list.find(words).map((match) => {
    const phrase = match.map((at) => words[at]!);
    const terms = toTerms(phrase, language);
    return terms.length > 0 ? terms : phrase;
  });
}

/** The words that none of these lists accounts for. */
export function wordsOutside(words: readonly string[], ...lists: PhraseList[]): string[] {
  const listed = new Set(lists.flatMap((list) => list.find(words).flat()));
  return words.filter((_, position) => !listed.has(position));
}

/** Of a model's reply. */
export const saysItDoesNotKnow = (text: string, language: Language): boolean =>
  VOCABULARY[language].unsure.occursIn(tokenize(text, language));
