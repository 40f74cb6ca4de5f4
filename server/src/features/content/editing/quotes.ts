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

/** As in "my son Anton". Elsewhere a capital may as well begin a drug, a clinic or a country. */
function namesIn(message: string): string[] {
  const isKin = (word: string): boolean =>
    LANGUAGES.some((language) => WORDS[language].kinWords.has(word));
  return [...message.matchAll(/(?<!\p{L})(\p{L}+),? (?=(\p{Lu}\p{Ll}{2,}))/gu)]
    .filter(([, before]) => splitWords(before!).some(isKin))
    .map(([, , name]) => name!);
}

/** A Russian name changes its ending with its case. */
const withoutEnding = (name: string): string =>
  name.replace(/(?<=[а-яё]{2})(?:[ое][мй]|[аеиуыюяйь])$/i, '');

function repeatsName(text: string, message: string): boolean {
  const capitalised = (text.match(/\p{Lu}\p{Ll}+/gu) ?? []).map(withoutEnding);
  return namesIn(message).some((name) => capitalised.includes(withoutEnding(name)));
}

/** Whether the text repeats a relative's name, a family's whole message, or a long run of its words. */
export function quotes(text: string, message: string): boolean {
  if (repeatsName(text, message)) return true;
  const words = wordsOf(message);
  if (words.length < FEWEST_WORDS || isAnybodys(message)) return false;
  const run = Math.min(words.length, LONGEST_RUN);
  const written = ` ${wordsOf(text).join(' ')} `;
  return words
    .slice(run - 1)
    .some((_, start) => written.includes(` ${words.slice(start, start + run).join(' ')} `));
}
