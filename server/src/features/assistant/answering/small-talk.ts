import type { Language } from '../../../shared/languages';
import type { SmallTalk } from './types';
import { VOCABULARY } from './words';

/** "Thanks so much" has one word to spare; "thanks, what is it" is still a question. */
const SPARE_WORDS = new Set(['much', 'lot', 'большое', 'огромное']);

/** A message that is only a greeting or thanks. */
export function findSmallTalk(words: readonly string[], language: Language): SmallTalk | null {
  const { greetings, thanks, stopWords } = VOCABULARY[language];
  const thanked = thanks.find(words).flat();
  const polite = new Set([...thanked, ...greetings.find(words).flat()]);
  const rest = words.filter((_, position) => !polite.has(position));
  if (polite.size === 0 || rest.length > 2) return null;
  if (!rest.every((word) => stopWords.has(word) || SPARE_WORDS.has(word))) return null;
  return thanked.length > 0 ? 'thanks' : 'greeting';
}
