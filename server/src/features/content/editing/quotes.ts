/** A shorter question, such as "Can she swim?", is anybody's. */
const FEWEST_WORDS = 5;
const LONGEST_RUN = 8;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether the text repeats the whole message, or a long run of its words. */
export function quotes(text: string, message: string): boolean {
  const words = wordsOf(message);
  if (words.length < FEWEST_WORDS) return false;
  const run = Math.min(words.length, LONGEST_RUN);
  const written = ` ${wordsOf(text).join(' ')} `;
  return words
    .slice(run - 1)
    .some((_, start) => written.includes(` ${words.slice(start, start + run).join(' ')} `));
}
