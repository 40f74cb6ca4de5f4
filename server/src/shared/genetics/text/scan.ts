import { RESIDUE_NAMES } from '../protein/protein-name';
import { RETINAL_GENES } from './genes';

const raw = String.raw;

/** The scan as a whole heeds case: a lone `a` is a word, and a lone `A` may be a base. */
function anyCase(pattern: string): string {
  const both = (letters: string) => `[${letters.toLowerCase()}${letters.toUpperCase()}]`;
  return `(?:${pattern.replace(/\[(\p{L}+)\]|\p{L}/gu, (letter, set?: string) => both(set ?? letter))})`;
}

const GAP = raw`\s{0,3}`;
/** A name ends at the end of a word, unless its protein name follows with no space. */
const END = raw`(?:(?![\w>])|(?=p\.))`;

/** `C>T/A` is no substitution by T. */
const ARROW = raw`>(?!.\/[ACGT]\b)`;

const NUMBER = raw`(?:\d{1,3}(?:\.\d{3}){2,3}|\d{1,12}(?:[, ]\d{3}(?!\d)){0,3})`;
const OFFSET = raw`${GAP}[-+]${GAP}(?:\d{1,12}|\?)`;
const POSITION = raw`(?:(?:[-*] ?)?${NUMBER}(?:${OFFSET})?|\?|${anyCase('IVS')} ?\d{1,3}${OFFSET})`;
/** A single dot groups thousands only after `c.` or `_`: before a name, it may end a list's number. */
const DOTTED = raw`\d\.\d{3}(?:${OFFSET})?`;
const LIMIT = raw`(?:${POSITION}|\(${POSITION}(?:${GAP}_(?:${DOTTED}|${GAP}${POSITION}))?\))`;
const TO_LIMIT = raw`(?:${GAP}_${DOTTED}|(?:${GAP}_${GAP}|\.\.| )${LIMIT})?`;
const BASES = '[ACGTacgt]+';
const STATED = raw`(?:${BASES}|\d{1,12}(?: ?bp)?| (?!A [a-z])[ACGT]+| [acgt]+$| \d{1,5}(?: ?bp|$))?`;
const BRACKETED = raw`\([\w.]{1,20}\)|\[[\d()?_]{1,30}\]`;
const UNSPELLED = raw`\[[\w.:;()[\]*+-]{1,200}\]|\([\d?_]{1,30}\)|[\dN](?:(?:[\w.:*+-]|${BRACKETED}){0,199}(?:[\w*+-]|${BRACKETED}))?`;
const INSERTION = raw`${anyCase('ins(?:ertion)?')}${GAP}(?:${BASES}(?:\[(?:\d{1,12}|\([\d?_]{1,30}\))\])?|${UNSPELLED})`;
const EDIT = [
  raw`${BASES}${GAP}${ARROW}${GAP}${BASES}`,
  // Some PDFs print the arrow as a 4 or a dot.
  raw`[ACGT](?:[4./-]| to )[ACGT]`,
  raw`${anyCase('del(?:etion)?')}${STATED}[\s/]{0,3}${INSERTION}`,
  raw`${anyCase('del(?:etion)?|dup(?:lication)?|inv')}${STATED}(?![\s/]{1,3}${anyCase('ins')}(?:\b|[ACGT]))`,
  INSERTION,
  raw`(?:${BASES})?(?:\[(?:\d{1,12}|\([\d?_]{1,30}\))\]|=)`,
].join('|');
export const DNA_PREFIX = raw`[cgCG] ?[.,:]${GAP}|[cg] ?|[CG](?=\d{1,12}(?:[_+-]\d|[ACGTacgt]>))`;
const DNA = [
  raw`(?:c\.${DOTTED}|(?:${DNA_PREFIX})[[(]?${LIMIT})${TO_LIMIT}${GAP}(?:${EDIT})`,
  raw`[cC]\.(?:[ACGT]\d{1,12}[ACGT]|[?=](?![-+_]))`,
].join('|');
const BARE_DNA = raw`(?=[-*]?[1-9]|\(|[Ii])${LIMIT}${TO_LIMIT}${GAP}(?:${EDIT})`;
/** After one of these, a number goes on with something else, and starts no name without a prefix. */
const RUNS_ON = /(?:[mnr]\. ?|[\w.*+?-])$/;

const RESIDUE = anyCase(`Stop|Term|${RESIDUE_NAMES.join('|')}`);
const ANY_RESIDUE = `(?:${RESIDUE}|[A-Za-z*])`;
const proteinChange = (first: string, gap: string): string =>
  raw`${first}${gap}\d{1,6}(?:[_-]${ANY_RESIDUE}\d{1,6})?${gap}(?:` +
  raw`${anyCase('delins|ins|del|dup')}[A-Za-z*\d]{0,900}|` +
  raw`${ANY_RESIDUE}?${gap}${anyCase('fs|ext')}(?:${gap}(?:${anyCase('Ter|Stop|X')}|\*))?(?:\d{1,6}|\?)?|` +
  raw`(?:${ARROW}${gap})?${ANY_RESIDUE}|[=?])`;
const PROTEIN = [
  raw`(?:[pP] ?[.,]${GAP}|p(?=[A-Z(]))[[(]{0,2} ?(?:${proteinChange(ANY_RESIDUE, ' ?')}|0\??|[=?])`,
  proteinChange(RESIDUE, ' ?'),
  proteinChange('[A-Za-z]', ''),
].join('|');

const CHROMOSOME = raw`(?:\d{1,2}|[XY])`;
const CHR = `${anyCase('chr')} ?`;
const VCF_GAP = raw`[-:_/ \t]{1,8}`;
const EXONS = raw`${anyCase('exons?|éxons?|ex|экзон[аеы]?|экзонов')} ?\d{1,3}(?:[-_]\d{1,3})?`;
const GAIN_OR_LOSS = anyCase(
  'deletion|duplication|del|dup|делеци[яию]|дупликаци[яию]|deleção|duplicação',
);

const BOTH_COPIES = anyCase(
  '(?:two|2|both) (?:copies|alleles)|from both (?:parents|of us)|biallelic|' +
    '(?:обеих|двух|две|обе) копи(?:ях|и)|обоих аллелях|от обоих родителей|биаллельн(?:ый|ая|ом)|' +
    '(?:duas|ambas as) c[oó]pias|(?:dois|ambos os) alelos|(?:de ambos os|dos dois) pais|bial[eé]lic[oa]',
);
/** A symbol with a digit is known by its shape. */
const WORD_LIKE_GENES = anyCase([...RETINAL_GENES].filter((gene) => !/\d/.test(gene)).join('|'));

/** Tried in this order at each place. None may hold a capturing group. */
const PATTERNS = {
  spdi: raw`N[CG]_\d{6}\.\d{1,2}:\d{1,12}:(?:${BASES}|\d{0,6}):(?:${BASES})?`,
  vcf: raw`(?:(?:${CHR})?${CHROMOSOME}|NC_\d{6}\.\d{1,2})${VCF_GAP}(?:\d{4,12}|\d{1,3}(?:[,.]\d{3}){1,3})${VCF_GAP}(?:(?:\.|rs\d{1,12}|\d{1,12})[ \t]{1,8})?${BASES}${VCF_GAP}${BASES}(?:,${BASES}){0,9}`,
  copyNumber: raw`(?:${CHROMOSOME}[pq][\d.pq-]{1,20})\((?:chr${CHROMOSOME}:)?[\d,]{1,15}[-_][\d,]{1,15}\) ?[x×]\d`,
  exons: raw`${GAIN_OR_LOSS} (?:${anyCase('of|do|dos|de')} )?${EXONS}|${EXONS} ?${GAIN_OR_LOSS}|${anyCase('(?:whole|entire)[ -]gene deletion')}`,
  accession: raw`(?:${anyCase('N[MRPCG]|X[MP]')}[_ ]?\d{6,9}|ENS[TP]\d{11}|LRG_\d{1,5}(?:t\d)?)(?:\.\d{1,3})?`,
  assembly: raw`${anyCase('GRCh|hg')} ?\d\d`,
  chromosome: raw`${CHR}${CHROMOSOME}|${CHROMOSOME}(?=:(?:g\.)?\d[\d,.]{3})`,
  rsId: raw`${anyCase('rs')} ?\d{3,12}`,
  exonNumber: EXONS,
  dna: DNA,
  // Reported, so that a mistyped second variant is not passed over in silence.
  broken: raw`[cC]\.[-*]?\d{1,30}(?:[-+]\d{1,30})?(?:_|[ACGT](?![a-z])|del|dup|ins)(?:[\w>*+/-]{0,60})`,
  protein: PROTEIN,
  zygosity: raw`${anyCase('(?:homo|hetero)z[iy]go|(?:гомо|гетеро)зигот')}[a-zA-Zа-яА-Я]{0,10}|${anyCase('hom|het')}|${BOTH_COPIES}`,
  symbol: raw`C\d{1,2}orf\d{1,3}|[A-Z]{3,6}[ -]\d(?= ?[:(]| ?[cp]\.| \d)|[A-Za-z]{2,7}\d{1,3}(?:[A-Za-z]{1,2}\d{1,2}|[A-Za-z]?(?![cgp]\.\S)[A-Za-z])?|[A-Z]{3,6}|${WORD_LIKE_GENES}`,
};

export type TokenKind = keyof typeof PATTERNS;
const KINDS = Object.keys(PATTERNS) as TokenKind[];

const anyOf = (patterns: typeof PATTERNS): RegExp =>
  new RegExp(
    raw`(?:${KINDS.map((kind) => `(${patterns[kind]})`).join('|')})(?:${END}|(?=[cg]\.))`,
    'y',
  );
const TOKEN = anyOf(PATTERNS);
const TOKEN_OR_BARE_DNA = anyOf({ ...PATTERNS, dna: `${DNA}|${BARE_DNA}` });

/**
 * Tokens start at word boundaries and every gap is bounded, which keeps the scan linear. What comes
 * before is looked at here, as Safari 15 has no look-behind.
 */
function nextToken(text: string, from: number): RegExpExecArray | null {
  for (let at = from; at < text.length; at++) {
    const before = text.slice(Math.max(0, at - 3), at);
    if (/[A-Za-z\d]$/.test(before) && !/^[cp]\./.test(text.slice(at, at + 2))) continue;
    const pattern = RUNS_ON.test(before) ? TOKEN : TOKEN_OR_BARE_DNA;
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return match;
  }
  return null;
}

export interface Token {
  kind: TokenKind;
  text: string;
  start: number;
  end: number;
  /** Tokens of one line or sentence share a number. */
  clause: number;
  /** The text since the token before. */
  before: string;
}

/** Finds everything that could be a name or say something about one. */
export function scan(text: string): Token[] {
  const tokens: Token[] = [];
  let clause = 0;
  let end = 0;
  for (let match = nextToken(text, 0); match; match = nextToken(text, end)) {
    const before = text.slice(end, match.index);
    if (/[\n\r]|[.!?]\s/.test(before)) clause++;
    end = match.index + match[0].length;
    const kind = KINDS[match.indexOf(match[0], 1) - 1]!;
    tokens.push({ kind, text: match[0], start: match.index, end, clause, before });
  }
  return tokens;
}

const NAME_KINDS = new Set<TokenKind>([
  'dna',
  'broken',
  'protein',
  'rsId',
  'vcf',
  'spdi',
  'copyNumber',
  'exons',
]);

export function isName({ kind }: Token): boolean {
  return NAME_KINDS.has(kind);
}
