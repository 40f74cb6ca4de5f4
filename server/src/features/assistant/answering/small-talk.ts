import { WORDS } from '../../../platform/language';
import type { Language } from '../../../shared/languages';
import type { SmallTalk } from './types';
import { VOCABULARY, wordsOutside } from './vocabulary';

/** A message that is only a greeting or thanks: "thanks, what is it" is still a question. */
export function findSmallTalk(words: readonly string[], language: Language): SmallTalk | null {
  const { greetings, thanks } = VOCABULARY[language];
  const rest = wordsOutside(words, greetings, thanks);
  if (rest.length === words.length || rest.length > 2) return null;
  if (!rest.every((word) => WORDS[language].stopWords.has(word))) return null;
  return thanks.occursIn(words) ? 'thanks' : 'greeting';
}
