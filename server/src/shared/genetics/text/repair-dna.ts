import { codingPositionAt } from '../dna/describe';
import { parsePosition, printPosition } from '../dna/dna-name';
import { codingPosition } from '../dna/locate';
import { isNote, note, type Note, type NoteCode } from '../notes';
import type { Gene } from '../reference/gene';
import { DNA_PREFIX } from './scan';

const PREFIX = new RegExp(`^(?:${DNA_PREFIX})`);
/** The commonest well-formed names, which no repair would change. */
const TIDY = /^(?:c\.[-+*\d_]+|g\.[\d_]+)(?:[ACGT]>[ACGT]|(?:del|dup|ins|delins)[ACGT]*)$/;
/** No transcript is this long, so a bare position from here on is genomic. */
const GENOMIC_FROM = 200_000;

export interface Readings {
  /** The well-formed names that the text could mean. */
  names: string[];
  repairs: Note[];
  /** Even a single reading that fits is only a suggestion. */
  mustAsk?: boolean;
  /** Readings that leave some of the text out. One that fits is asked about, and never taken. */
  guesses?: string[];
}

export function hasPrefix(text: string): boolean {
  return PREFIX.test(text);
}

/** Turns a c. or g. name as someone wrote it into well-formed ones. */
export function repairDna(written: string, gene: Gene): Readings {
  if (TIDY.test(written)) return { names: [written], repairs: [] };
  const repairs: Note[] = [];
  const prefix = PREFIX.exec(written)?.[0] ?? '';
  let body = written.slice(prefix.length).replace(/^\[|^\((?![^)]*\))/, '');
  const mend = (code: NoteCode, mended: string): void => {
    if (mended !== body && !repairs.some((it) => it.code === code)) repairs.push(note(code));
    body = mended;
  };

  mend('SYMBOLS', body.replace(/(\d\s*[ACGT])(?:[4./-]| to )(?=[ACGT]$)/, '$1>'));
  mend('SYMBOLS', body.replace(/(\d)[,.](?=\d{3})/g, '$1').replace('..', '_'));
  mend('SPACES', body.replace(/(\d\s)(?=\d)|\s+/g, '$1'));
  mend('OLD_NOTATION', body.replace(/etion|lication|ertion|bp|\//gi, ''));
  // The small letter of `C>Ta` may be a footnote's mark.
  const mark = /(?:>|ins)[ACGT]+([acgt]+)$/.exec(body)?.[1];
  mend(
    'LETTER_CASE',
    body.toUpperCase().replace(/DEL|DUP|INS|INV|:[CG]\./g, (it) => it.toLowerCase()),
  );
  mend('OLD_NOTATION', body.replace(/^([ACGT])(\d+)([ACGT])$/, '$2$1>$3'));
  mend(
    'OLD_NOTATION',
    body.replace(
      /IVS(\d+)([-+])/g,
      (ivs, n: string, side: string) => intronEdge(gene, +n, side) ?? ivs,
    ),
  );

  const isGenomic = Number.parseInt(body.replace(/ (?=\d{3}\D)/g, '')) >= GENOMIC_FROM;
  const axis = prefix ? prefix.charAt(0).toLowerCase() : isGenomic ? 'g' : 'c';
  if (prefix !== `${axis}.`) {
    const tidy = prefix.replace(/\s/g, '');
    repairs.push(note(tidy === `${axis}.` ? 'SPACES' : tidy[1] === '.' ? 'LETTER_CASE' : 'PREFIX'));
  }
  if (axis === 'g') mend('SYMBOLS', body.replace(/^(\d+)-(?=\d)/, '$1_'));
  mend(
    'OLD_NOTATION',
    body.replace(/^([-+*\d]+)(?=([ACGT]{2,})>)/, (_, at: string, bases: string) =>
      span(at, bases.length, gene),
    ),
  );

  mend('OLD_NOTATION', body.replace(/(\d)(?![ACGT]>[ACGT]$)([ACGT]+)>/, '$1del$2ins'));

  if (body.includes(' ')) repairs.push(note('SPACES'));
  const named = (bodies: string[]): string[] =>
    [...new Set(bodies)].filter((it) => !it.includes(' ')).map((it) => `${axis}.${it}`);
  const guesses = mark ? [body.slice(0, -mark.length)] : [];
  if (!body.includes(' ')) return { names: named([body]), repairs, guesses: named(guesses) };

  // A space between digits may group thousands, stand for a lost underscore, or precede the name.
  const bodies = [body.replace(/ (?=\d{3}(?!\d))/g, '')];
  if (!/\d[ACGT]>/.test(body)) bodies.push(body.replace(' ', '_'));
  if (!prefix) guesses.push(body.replace(/^.* (?=[1-9])/, ''));
  const mustAsk = /(?:del|dup|inv)$/.test(body);
  return { names: named(bodies), repairs, mustAsk, guesses: named(guesses) };
}

/** So many bases from a position on. One that the gene does not have is left to be refused. */
function span(first: string, length: number, gene: Gene): string {
  if (/^\d+$/.test(first)) return `${first}_${Number(first) + length - 1}`;
  const position = parsePosition(first);
  const start = position && codingPosition(position, gene);
  if (start === null || isNote(start)) return first;
  return `${first}_${printPosition(codingPositionAt(start + length - 1, gene))}`;
}

/** Intron n, in the old IVS numbering, follows exon n. */
function intronEdge(gene: Gene, intron: number, side: string): string | undefined {
  const [before, after] = [gene.exons[intron - 1], gene.exons[intron]];
  if (!before || !after) return undefined;
  return printPosition(codingPositionAt(side === '+' ? before.end : after.start, gene)) + side;
}

/**
 * What a name that does not fit the reference may have meant. It is taken without asking only if
 * its own bases confirm it: a wrong position must never turn into some other variant.
 */
export function secondReadings(name: string, gene: Gene): Readings | null {
  const [, axis, at = '', edit = ''] =
    /^([cg]\.)([-+*\d]+)((?:del|dup|ins|inv).*)$/.exec(name) ?? [];
  const position = parsePosition(at);
  if (!position) return null;

  if (/^\d+-\d+$/.test(at) && isNote(codingPosition(position, gene))) {
    const mustAsk = !/^(?:del|dup|inv)[ACGT]{2}/.test(edit);
    return { names: [axis + at.replace('-', '_') + edit], repairs: [note('SYMBOLS')], mustAsk };
  }

  const repairs = [note('OLD_NOTATION')];
  if (edit.startsWith('ins') && /^\d+$/.test(at)) {
    // Old names put an insertion either after its position or at it.
    return { names: [at, String(+at - 1)].map((it) => axis + span(it, 2, gene) + edit), repairs };
  }
  const [, bases, count] = /^(?:del|dup)(?:([ACGT]{2,})|(\d+))/.exec(edit) ?? [];
  if (!bases && !count) return null;
  const names = [axis + span(at, bases?.length ?? Number(count), gene) + edit];
  return { names, repairs, mustAsk: !bases };
}
