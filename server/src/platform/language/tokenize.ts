import type { Language } from '../../shared/languages';
import { fold } from './spelling';
import { WORDS } from './word-lists';

export const GENE = 'kcnv2';

/** Swapped letters, Cyrillic and the wrong keyboard layout. A changed letter is another gene. */
const GENE_SPELLING =
  /(?<![\p{L}\d])(?:(?:kcnv|kncv|kcvn|cknv|knvc|[кk][цсc][нn][вv]|лстм|кейсиэнви)(?:[ -]?2)?|kcn v ?2|kcv2|knv2|кнв2)(?![\p{L}\d])/gu;

/** A number with its decimals, fraction or percent sign, or a word such as `kv8.2` or `rpe65`. */
const WORD = /\d+(?:[.,/]\d+)?%?|\p{L}[\p{L}\d]*(?:(?<=\d)\.\d+)?/gu;

const LONGEST_WORD = 40;

/** The folded words of a text, as typed. */
export function splitWords(text: string): string[] {
  const tidy = fold(text)
    .replace(/(\p{L})\1{2,}/gu, '$1')
    .replace(GENE_SPELLING, GENE)
    .replace(/\b(?:kv) ?(\d)[.,](\d)/g, 'kv$1.$2')
    .replace(/\brpe[ -]65/g, 'rpe65');
  return (tidy.match(WORD) ?? []).map((word) => word.slice(0, LONGEST_WORD));
}

/** The folded words of a text, with the language's chat abbreviations written out. */
export function tokenize(text: string, language: Language): string[] {
  const { abbreviations } = WORDS[language];
  return splitWords(text).flatMap((word) => abbreviations.get(word) ?? word);
}

/** Markdown as one line of the words that a reader sees. */
export function withoutMarkup(markdown: string): string {
  return markdown
    .replace(/!\[[^\]]{0,1000}\]\(\/files\/[\w-]*\)|^[ |:-]{5,}$|\|/gm, ' ')
    .replace(/\]\([^\s)]*\)|\\_|[*[\\]/g, '')
    .replace(/^#+ .*\p{L}$/gmu, '$&.')
    .replace(/^[ \t]*(?:(?:#+|>|-)(?: |$))+/gm, '')
    .replace(/\s+/g, ' ')
    .trim();
}
