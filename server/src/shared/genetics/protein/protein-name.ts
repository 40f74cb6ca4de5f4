import { STOP } from '../bases';
import type { VariantType } from '../result';

// prettier-ignore
const THREE_LETTERS: Record<string, string> = {
  A: 'Ala', R: 'Arg', N: 'Asn', D: 'Asp', C: 'Cys', Q: 'Gln', E: 'Glu', G: 'Gly', H: 'His',
  I: 'Ile', L: 'Leu', K: 'Lys', M: 'Met', F: 'Phe', P: 'Pro', S: 'Ser', T: 'Thr', W: 'Trp',
  Y: 'Tyr', V: 'Val', [STOP]: 'Ter',
};
export const RESIDUE_NAMES = Object.values(THREE_LETTERS);

const ONE_LETTER = new Map<string, string>([
  ...Object.entries(THREE_LETTERS).flatMap(([letter, name]): [string, string][] => [
    [name.toUpperCase(), letter],
    [letter, letter],
  ]),
  ...['X', 'STOP', 'TERM'].map((name): [string, string] => [name, STOP]),
]);

export interface Residue {
  letter: string;
  position: number;
}

export interface ProteinChange {
  /** `?` is an unknown effect, and `0` no protein at all. */
  kind: 'sub' | '=' | 'del' | 'dup' | 'ins' | 'delins' | 'fs' | 'ext' | '?' | '0';
  /** Absent when the name is about the whole protein. */
  start?: Residue;
  end?: Residue;
  /** One-letter residues; empty in a short frameshift name. */
  inserted: string;
  /** Where a frameshift or an extension ends, if that is known. */
  stopAt?: number;
}

const LONG = `STOP|TERM|${RESIDUE_NAMES.join('|').toUpperCase()}`;
const RESIDUE = `(?:${LONG}|[AC-IK-NP-TV-Y*])`;
const LOCATION = new RegExp(String.raw`^(${RESIDUE})(\d{1,6})(?:[_-](${RESIDUE})(\d{1,6}))?(.+)$`);
const NEW_END = new RegExp(
  String.raw`^(${RESIDUE})??(FS|EXT)(?:(?:TER|STOP|X|\*)?(\d{1,6}|\?)|TER|X|\*)?$`,
);
const LONG_RESIDUES = new RegExp(`${LONG}|[X*]`, 'g');

/** Reads a name in one- or three-letter codes, in any case, with or without `p.` and brackets. */
export function parseProteinName(text: string): ProteinChange | null {
  const compact = text.replace(/[\s()[\]>]/g, '').replace(/^.*:/, '');
  // Without its dot, a leading p is the prefix only if it cannot be proline.
  const body = compact.replace(/^p(?:[.,]|(?!ro\d|he\d)(?=[a-z*]))/i, '').toUpperCase();
  if (body === '?' || body === '=') return { kind: body, inserted: '' };
  if (body === '0' || body === '0?') return { kind: '0', inserted: '' };

  const match = LOCATION.exec(body);
  if (!match) return null;
  const start = toResidue(match[1]!, match[2]!);
  const end = match[3] ? toResidue(match[3], match[4]!) : undefined;
  if (end && end.position <= start.position) return null;
  const edit = match[5]!;

  const [, keyword, rest = ''] = /^(DELINS|DEL|DUP|INS)(.*)$/.exec(edit) ?? [];
  if (keyword === 'DEL' || keyword === 'DUP') {
    const kind = keyword === 'DEL' ? 'del' : 'dup';
    return restates(rest, start, end) ? { kind, start, end, inserted: '' } : null;
  }
  if (keyword) {
    const inserted = toLetters(rest);
    if (!inserted || (keyword === 'INS' && end?.position !== start.position + 1)) return null;
    return { kind: keyword === 'INS' ? 'ins' : 'delins', start, end, inserted };
  }
  if (edit === '=' || edit === '?') return { kind: edit, start, end, inserted: '' };
  return end ? null : parseAtOneResidue(start, edit);
}

/** Whether what follows `del` or `dup` only says again how many residues, or which, the range has. */
function restates(rest: string, start: Residue, end = start): boolean {
  const length = end.position - start.position + 1;
  if (/^\d*$/.test(rest)) return rest === '' || Number(rest) === length;
  const letters = toLetters(rest);
  return letters?.length === length && letters[0] === start.letter && letters.endsWith(end.letter);
}

function parseAtOneResidue(start: Residue, edit: string): ProteinChange | null {
  const letter = ONE_LETTER.get(edit);
  if (letter === start.letter) return { kind: '=', start, inserted: '' };
  if (letter) return { kind: start.letter === STOP ? 'ext' : 'sub', start, inserted: letter };

  const match = NEW_END.exec(edit);
  if (!match) return null;
  const inserted = ONE_LETTER.get(match[1] ?? '') ?? '';
  const stopAt = Number(match[3]) || undefined;
  if (match[2] === 'EXT') return { kind: 'ext', start, inserted, stopAt };
  // A frameshift that stops at once is a nonsense change.
  if (inserted === STOP || stopAt === 1) return { kind: 'sub', start, inserted: STOP };
  return { kind: 'fs', start, inserted, stopAt };
}

function toResidue(code: string, digits: string): Residue {
  return { letter: ONE_LETTER.get(code)!, position: Number(digits) };
}

/** Nothing is translated past a stop, so what is listed after one is dropped. */
function toLetters(codes: string): string | null {
  const long = codes.match(LONG_RESIDUES);
  const letters = (long?.join('') === codes ? long : [...codes]).map((it) => ONE_LETTER.get(it));
  return letters.every(Boolean) ? upToStop(letters.join('')) : null;
}

export function upToStop(letters: string): string {
  const stop = letters.indexOf(STOP);
  return stop < 0 ? letters : letters.slice(0, stop + 1);
}

export function spell(letters: string): string {
  let names = '';
  for (const letter of letters) names += THREE_LETTERS[letter] ?? 'Xaa';
  return names;
}

function printResidue({ letter, position }: Residue): string {
  return spell(letter) + position;
}

export function printProteinChange({ kind, start, end, inserted, stopAt }: ProteinChange): string {
  if (!start) return kind === '=' ? 'p.(=)' : kind === '0' ? 'p.0?' : 'p.?';
  const location = end ? `${printResidue(start)}_${printResidue(end)}` : printResidue(start);
  if (kind === '?') return `p.${location}?`;
  if (kind === 'fs' || kind === 'ext') {
    const stop = inserted || stopAt ? `Ter${stopAt ?? '?'}` : '';
    return `p.(${location}${spell(inserted)}${kind}${stop})`;
  }
  return `p.(${location}${kind === 'sub' ? '' : kind}${spell(inserted)})`;
}

/** The standard spelling of a protein name, or null if it is not one. */
export function canonicalProteinName(text: string): string | null {
  const change = parseProteinName(text);
  return change && printProteinChange(change);
}

const TYPES: Partial<Record<ProteinChange['kind'], VariantType>> = {
  sub: 'MISSENSE',
  '=': 'SYNONYMOUS',
  del: 'DELETION',
  dup: 'DUPLICATION',
  ins: 'INSERTION',
  delins: 'DELINS',
  fs: 'FRAMESHIFT',
};

export function typeOfProteinChange({ kind, start, end, inserted }: ProteinChange): VariantType {
  if (start?.letter === STOP || end?.letter === STOP) {
    if (kind !== '=' && kind !== 'ins') return 'OTHER';
  }
  if (kind === 'sub' && start?.position === 1) return 'OTHER';
  return inserted.endsWith(STOP) ? 'NONSENSE' : (TYPES[kind] ?? 'OTHER');
}
