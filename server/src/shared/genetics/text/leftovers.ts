// What may stand around a name that is given by itself. All else could be part of the name.
import { isProblem } from '../notes';
import { RESIDUE_NAMES } from '../protein/protein-name';
import type { GeneReference } from '../reference/gene-reference';
import type { NameCheck } from '../result';
import { judgeLabel } from './labels';
import type { ScannedText } from './mentions';
import type { Token } from './scan';

const SHOWN = 40;

const PUNCTUATION = /[\s,.;:!?()[\]{}"'`«„“”‘’/|*†‡•·#=&+_-]/;
/** A word, or a code such as `Kv8.2` or `PM2`. A lone letter is a word only in a sentence. */
const WORD = /\p{L}{2,}(?:\d+(?:\.\d+)?\p{L}*)*|\p{L}(?= )/u;
const PIECE = new RegExp(String.raw`${PUNCTUATION.source}|(${WORD.source})|(\S+)`, 'gu');

const EDIT = 'del|ins|dup|inv|con|fs|ext|ivs';
const RESIDUE = RESIDUE_NAMES.join('|');
/** The stuff that names are made of. */
const OF_A_NAME = new RegExp(
  String.raw`^(?:(?:${EDIT}|[ACGTUN])+(?:\d.*)?|(?:${RESIDUE})(?:\d.*)?)$`,
  'i',
);
const SMALL_WORD = /^(?:an?|at|na|can)$/;
const EDIT_IN_FULL = /^(del|ins|dup|inv)(?:etion|ertion|lication|ersion)/i;

function isAccountedFor(token: Token, check: NameCheck, reference: GeneReference): boolean {
  const { kind, text } = token;
  if (kind === 'exonNumber' || kind === 'exons') {
    return check.exon === null || check.exon === Number(/\d+/.exec(text));
  }
  if (kind !== 'accession') return kind === 'assembly' || kind === 'zygosity';
  const verdict = judgeLabel({ accessions: [text.toUpperCase()], tokens: [] }, reference);
  return !verdict || !isProblem(verdict);
}

function isProse(word: string, next: string, { readAs }: NameCheck): boolean {
  const isInSentence = /^ \p{L}/u.test(next);
  if (OF_A_NAME.test(word)) return SMALL_WORD.test(word) && isInSentence;
  if (word.length === 1) return isInSentence;
  // "Deletion" may describe a deletion. Beside any other name, it is a change of its own.
  const edit = EDIT_IN_FULL.exec(word)?.[1]?.toLowerCase();
  return !edit || (readAs ?? '').toLowerCase().includes(edit);
}

/** The first piece of the text that neither belongs to the reading nor is plainly a word. */
export function unreadPart(
  { text, tokens, mentions }: ScannedText,
  check: NameCheck,
  reference: GeneReference,
): string | null {
  const read = new Set(mentions.flatMap(({ token, label }) => [token, ...(label?.tokens ?? [])]));
  let rest = '';
  for (const token of tokens) {
    if (!read.has(token) && !isAccountedFor(token, check, reference)) continue;
    rest = (rest + text.slice(rest.length, token.start)).padEnd(token.end);
  }
  // The other columns of a VCF row say nothing of its name.
  const row = mentions.find(({ token }) => token.kind === 'vcf' && text[token.end] === '\t');
  rest = (rest + text.slice(rest.length)).slice(0, row?.token.end);

  for (const { 0: piece, 1: word, 2: other, index } of rest.matchAll(PIECE)) {
    const end = index + piece.length;
    if (other || (word && !isProse(word, text.slice(end, end + 2), check))) {
      return piece.replace(/[)\].,;]+$/, '').slice(0, SHOWN);
    }
  }
  return null;
}
