import { GENE, splitWords, WORDS } from '../../../platform/language';
import { LANGUAGES } from '../../../shared/languages';

/** A shorter question, such as "Can she swim?", is anybody's. */
const FEWEST_WORDS = 5;
const LONGEST_PLAIN = 12;
const LONGEST_RUN = 8;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** So is one short sentence with no name, figure or "my" in it: "Is there a summer camp for families?" */
function isAnybodys(message: string): boolean {
  const words = splitWords(message).filter((word) => word !== GENE);
  const hasNameOrStory = /\S\s+\p{Lu}\p{Ll}|[.!?]\s+\S|@/u.test(message);
  const isPersonal = (word: string): boolean =>
    /\d/.test(word) || LANGUAGES.some((language) => WORDS[language].personalWords.has(word));
  return words.length <= LONGEST_PLAIN && !hasNameOrStory && !words.some(isPersonal);
}

/** Whether the text repeats the whole of a family's own message, or a long run of its words. */
export function quotes(text: string, message: string): boolean {
  const words = wordsOf(message);
  if (words.length < FEWEST_WORDS || isAnybodys(message)) return false;
  const run = Math.min(words.length, LONGEST_RUN);
  const written = ` ${wordsOf(text).join(' ')} `;
  return words
    .slice(run - 1)
    .some((_, start) => written.includes(` ${words.slice(start, start + run).join(' ')} `));
}
