// Cuts a text into statements, and each statement into terms. No character is passed over.
import { checkName, type GeneReference, type NameCheck, type Note } from '../genetics';
import { note } from '../genetics/notes';
import { Gene } from '../genetics/reference/gene';
import { RETINAL_GENES } from '../genetics/text/genes';
import { judgeLabel } from '../genetics/text/labels';
import { findMentions, type Mention } from '../genetics/text/mentions';
import type { Token } from '../genetics/text/scan';
import { fold, isFiller, LETTERHEAD, wordAt, type WordKind } from './vocabulary';

/** A missing or repeated part of the gene, as words describe it. */
export interface LargeChange {
  kind: 'deletion' | 'duplication';
  /** The first and last exon. Null if the words do not say. */
  extent: [number, number] | 'whole' | null;
}

export interface Name {
  /** A variant has at most one name of each form. */
  form: 'cdna' | 'genomic' | 'protein' | 'rsId' | 'words';
  /** With the sequence that it is written on, and nothing else of the text. */
  written: string;
  /** As a name of our gene, unless the name itself says otherwise. */
  check: NameCheck;
  inWords?: LargeChange;
  /** The name holds a number of copies, which we do not read. */
  hasCopyNumber?: boolean;
}

export interface Term {
  kind: WordKind | 'name' | 'gene' | 'unlistedGene' | 'place' | 'unknown';
  text: string;
  start: number;
  end: number;
  line: number;
  /** Set by the rule that understands it. */
  isAccounted: boolean;
  name?: Name;
  /** Why a gene, a transcript or a chromosome is not ours. */
  otherGene?: Note;
}

/** A line, a sentence, or what stands between semicolons. */
export type Statement = Term[];

export interface CutText {
  /** With its characters repaired. Terms count in this text. */
  text: string;
  statements: Statement[];
}

const END_OF_STATEMENT = /\n|;|[.!](?=\s|$)/y;
/** A dash that ends its line or fills its brackets may well mean "no". */
const PUNCTUATION = /[ \t,:|()[\]"«»“”•·]|-(?= *[^\s)|;.-])/y;
const LIST_NUMBER = /[1-9][.)](?= )/y;
const SYMBOL = /([a-z]{2,7})(?:[ -]?(\d{1,3}(?:[a-z]{1,2}\d{0,2})?))?(?![a-z\d])/y;
const ANYTHING = /[\p{L}\d]+|[^]/uy;

function startsLine(text: string, at: number): boolean {
  while (text[at - 1] === ' ') at--;
  return at === 0 || text[at - 1] === '\n';
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function formOf({ kind, text }: Token, { readAs }: NameCheck): Name['form'] {
  if (kind === 'protein' || kind === 'rsId') return kind;
  return (kind === 'dna' || kind === 'broken') && !/^g/i.test(readAs ?? text) ? 'cdna' : 'genomic';
}

/** Whose gene it is gets decided later, so only a sequence that the name is written on counts. */
function nameOf({ token, check }: Mention, text: string, reference: GeneReference): Name {
  const before = text.slice(Math.max(0, token.start - 40), token.start);
  const sequence = /(?:[NX][A-Z]_[\d.]+|LRG_\w+|ENST[\d.]+|chr\w{1,2})(?=(?: ?\(\w+\))?: ?$)/i.exec(
    before,
  );
  const written = sequence ? `${sequence[0]}:${token.text}` : token.text;
  const own = check.otherGene ? checkName(written, reference) : check;
  return {
    form: formOf(token, own),
    written,
    check: { ...own, input: token.text },
    hasCopyNumber: token.kind === 'copyNumber',
  };
}

type Meaning = Pick<Term, 'kind' | 'name' | 'otherGene'>;

function meaningOfPlace({ kind, text }: Token, reference: GeneReference): Meaning {
  const upper = text.toUpperCase();
  const verdict = judgeLabel(
    kind === 'accession'
      ? { accessions: [upper.replace(/^([NX][A-Z])[_ ]?/, '$1_')], tokens: [] }
      : { accessions: [], tokens: [], chromosome: upper.replace(/^CHR ?/, '') },
    reference,
  );
  if (verdict?.code === 'OTHER_SEQUENCE' || verdict?.code === 'OUTSIDE_GENE') {
    return { kind: 'gene', otherGene: verdict };
  }
  // Other genes lie on our chromosome too.
  return { kind: kind === 'accession' && !upper.startsWith('NC') ? 'gene' : 'place' };
}

/** `CNGB3`, `cngb 3`, `CRX`. A symbol that we do not list may be a slip, or no gene at all. */
function geneAt(
  words: string,
  folded: string,
  at: number,
  gene: string,
  isLabel: boolean,
): [Meaning, number] | null {
  const [whole, letters = '', rest = ''] = matchAt(SYMBOL, folded, at) ?? [];
  if (!whole) return null;
  const other = (found: string): Note => note('OTHER_GENE', { found, gene });
  for (const [symbol, length] of [
    [(letters + rest).toUpperCase(), whole.length],
    [letters.toUpperCase(), /^[a-z]+\d/.test(whole) ? 0 : letters.length],
  ] as const) {
    if (length && symbol === gene.toUpperCase()) return [{ kind: 'gene' }, length];
    if (length && RETINAL_GENES.has(symbol)) {
      return [{ kind: 'gene', otherGene: other(symbol) }, length];
    }
  }
  const written = words.slice(at, at + whole.length);
  const isShaped = (isLabel || /^[A-Z]+\d[A-Z\d]*$/.test(written)) && !wordAt(folded, at);
  return isShaped ? [{ kind: 'unlistedGene', otherGene: other(written) }, whole.length] : null;
}

/** Null if the text holds more names than the engine reads at once. */
export function cutText(original: string, reference: GeneReference): CutText | null {
  const scanned = findMentions(original, Gene.of(reference));
  if (!scanned) return null;
  const mentions = new Map(
    scanned.mentions
      // Deletions in words are put together later. `1 A/A` is an exon and a genotype.
      .filter(({ token }) => token.kind !== 'exons' && !/^\d\d?\s+[ACGT]\/[ACGT]$/.test(token.text))
      .map((mention) => [mention.token, mention]),
  );
  // Words that stand where a gene's symbol would.
  const labels = new Set(
    scanned.mentions.flatMap(({ token, label }) =>
      (label?.tokens ?? [])
        .filter(({ clause }) => clause === token.clause)
        .map(({ start }) => start),
    ),
  );
  const firstName = [...mentions.keys()][0]?.start ?? scanned.text.length;
  const text =
    scanned.text.slice(0, firstName).replace(LETTERHEAD, (line) => ' '.repeat(line.length)) +
    scanned.text.slice(firstName);

  const statements: Statement[] = [[]];
  let line = 0;
  function add(meaning: Meaning, start: number, length: number): void {
    const written = text.slice(start, start + length);
    const isAccounted = isFiller(meaning.kind) || meaning.kind === 'place';
    const term = { ...meaning, text: fold(written), start, end: start + length, line, isAccounted };
    statements.at(-1)!.push(term);
    line += written.split('\n').length - 1;
  }

  function addWords(from: number, to: number): void {
    const words = text.slice(from, to);
    // What follows is a name or a label, which a dash or a full stop must be able to see.
    const folded = fold(words) + (to < text.length ? '#' : '');
    for (let at = 0, length; at < words.length; at += length) {
      const gene = geneAt(words, folded, at, reference.symbol, labels.has(from + at));
      const word = wordAt(folded, at);
      if (gene) add(gene[0], from + at, (length = gene[1]));
      else if (matchAt(LIST_NUMBER, text, from + at) && startsLine(text, from + at))
        add({ kind: 'ordinal' }, from + at, (length = 2));
      else if (word) add({ kind: word.kind }, from + at, (length = word.length));
      else if (matchAt(END_OF_STATEMENT, folded, at)) {
        length = 1;
        if (words[at] === '\n') line++;
        if (statements.at(-1)!.length > 0) statements.push([]);
      } else if (matchAt(PUNCTUATION, folded, at)) length = 1;
      else add({ kind: 'unknown' }, from + at, (length = matchAt(ANYTHING, words, at)![0].length));
    }
  }

  let passed = 0;
  for (const token of scanned.tokens) {
    const mention = mentions.get(token);
    const isPlace = token.kind === 'accession' || token.kind === 'chromosome';
    if (!mention && !isPlace && token.kind !== 'assembly') continue;
    addWords(passed, token.start);
    const meaning: Meaning = mention
      ? { kind: 'name', name: nameOf(mention, text, reference) }
      : isPlace
        ? meaningOfPlace(token, reference)
        : { kind: 'place' };
    add(meaning, token.start, token.text.length);
    passed = token.end;
  }
  addWords(passed, text.length);
  return { text, statements };
}
