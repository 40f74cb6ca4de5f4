import { codingPositionAt } from '../dna/describe';
import { printPosition } from '../dna/dna-name';
import { note, type Note, type NoteCode } from '../notes';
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

  mend('SYMBOLS', body.replace(/(?<=\d\s*[ACGT])(?:[4./-]| to )(?=[ACGT]$)/, '>'));
  mend('SYMBOLS', body.replace(/(?<=\d),(?=\d)/g, '').replace('..', '_'));
  mend('SPACES', body.replace(/(?<!\d)\s+|\s+(?!\d)/g, ''));
  mend('OLD_NOTATION', body.replace(/etion|lication|ertion|bp|\//gi, ''));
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
    body.replace(/^(\d+)(?=([ACGT]{2,})>)/, (_, at: string, bases: string) =>
      span(at, bases.length),
    ),
  );

  mend('OLD_NOTATION', body.replace(/(?<=\d)(?![ACGT]>[ACGT]$)([ACGT]+)>/, 'del$1ins'));

  const { bodies, mustAsk } = splitOrJoin(body, prefix !== '');
  if (body.includes(' ')) repairs.push(note('SPACES'));
  return { names: bodies.map((it) => `${axis}.${it}`), repairs, mustAsk };
}

function span(first: string, length: number): string {
  return `${first}_${Number(first) + length - 1}`;
}

/** Intron n, in the old IVS numbering, follows exon n. */
function intronEdge(gene: Gene, intron: number, side: string): string | undefined {
  const [before, after] = [gene.exons[intron - 1], gene.exons[intron]];
  if (!before || !after) return undefined;
  return printPosition(codingPositionAt(side === '+' ? before.end : after.start, gene)) + side;
}

/** A space between digits may group thousands, stand for a lost underscore, or precede the name. */
function splitOrJoin(body: string, prefixed: boolean): { bodies: string[]; mustAsk: boolean } {
  if (!body.includes(' ')) return { bodies: [body], mustAsk: false };
  const bodies = [body.replace(/ (?=\d{3}(?!\d))/g, '')];
  if (!/\d[ACGT]>/.test(body)) bodies.push(body.replace(' ', '_'));
  if (!prefixed) bodies.push(body.replace(/^.* (?=[1-9])/, ''));
  return {
    bodies: [...new Set(bodies)].filter((it) => !it.includes(' ')),
    mustAsk: /(?:del|dup|inv)$/.test(body),
  };
}

/**
 * What a name that does not fit the reference may have meant. It is taken without asking only if
 * its own bases confirm it: a wrong position must never turn into some other variant.
 */
export function secondReadings(name: string): Readings | null {
  const repairs = [note('OLD_NOTATION')];

  const dashed = /^c\.(\d+)-(\d+)((?:del|dup|ins|inv).*)$/.exec(name);
  if (dashed) {
    const [, first, last, edit = ''] = dashed;
    const mustAsk = !/^(?:del|dup|inv)[ACGT]{2}/.test(edit);
    return { names: [`c.${first}_${last}${edit}`], repairs: [note('SYMBOLS')], mustAsk };
  }

  const [, axis, at = '', edit = ''] = /^([cg]\.)(\d+)((?:del|dup|ins).+)$/.exec(name) ?? [];
  if (edit.startsWith('ins')) {
    // Old names put an insertion either after its position or at it.
    return { names: [at, String(+at - 1)].map((it) => axis + span(it, 2) + edit), repairs };
  }
  const [, bases, count] = /^(?:del|dup)(?:([ACGT]{2,})|(\d+))/.exec(edit) ?? [];
  if (!bases && !count) return null;
  const names = [axis + span(at, bases?.length ?? Number(count)) + edit];
  return { names, repairs, mustAsk: !bases };
}
