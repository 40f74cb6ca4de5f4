import { MAX_BASES } from './change';

/** `c.*12-3` is `{ afterStop: true, base: 12, offset: -3 }`. A g. position has only a base. */
export interface Position {
  afterStop: boolean;
  base: number;
  offset: number;
}

/** `stated` is what the name says about the reference: bases, their number, or nothing. */
export type Edit =
  | { kind: 'sub' | 'delins'; stated: string; inserted: string }
  | { kind: 'ins'; inserted: string }
  | { kind: 'del' | 'dup' | 'inv' | '='; stated: string }
  | { kind: 'repeat'; unit: string; copies: number };

/** A c. or g. name as written, before any reference is consulted. */
export interface DnaName {
  axis: 'c' | 'g';
  start: Position;
  end: Position | null;
  edit: Edit;
}

const POSITION = String.raw`([-*]?)(\d{1,12})([-+]\d{1,12})?`;
const LONE_POSITION = new RegExp(`^${POSITION}$`);
const NAME = new RegExp(String.raw`^([cg])\.${POSITION}(?:_${POSITION})?([^\d_].*)$`);

/** Parses a well-formed name with exact positions and bases, and nothing else. */
export function parseDnaName(text: string): DnaName | null {
  const match = NAME.exec(text);
  const edit = match && parseEdit(match[8]!);
  if (!match || !edit) return null;
  const axis = match[1] === 'c' ? 'c' : 'g';
  const start = toPosition(match[2], match[3], match[4]);
  const end = match[6] ? toPosition(match[5], match[6], match[7]) : null;
  return axis === 'c' || (isPlain(start) && isPlain(end)) ? { axis, start, end, edit } : null;
}

export function parsePosition(text: string): Position | null {
  const match = LONE_POSITION.exec(text);
  return match && toPosition(match[1], match[2], match[3]);
}

function isPlain(position: Position | null): boolean {
  return !position || (!position.afterStop && position.base >= 0 && !position.offset);
}

function toPosition(mark?: string, digits?: string, offset?: string): Position {
  const base = mark === '-' ? -Number(digits) : Number(digits);
  return { afterStop: mark === '*', base, offset: Number(offset ?? 0) };
}

function parseEdit(text: string): Edit | null {
  let match = /^([ACGT]+)>([ACGT]+)$/.exec(text);
  if (match) return { kind: 'sub', stated: match[1]!, inserted: match[2]! };

  match = /^(del|dup|inv)([ACGT]*|\d{1,12})$/.exec(text);
  if (match) return { kind: match[1] as 'del' | 'dup' | 'inv', stated: match[2]! };

  match = /^(?:del([ACGT]*|\d{1,12}))?ins(?:([ACGT]+)(?:\[([1-9]\d*)\])?|\[([ACGT]+)\])$/.exec(
    text,
  );
  if (match) {
    const [, stated, bare, times = 1, bracketed] = match;
    const unit = bare ?? bracketed!;
    if (Number(times) > 1 && unit.length * Number(times) > MAX_BASES) return null;
    const inserted = unit.repeat(Number(times));
    return stated === undefined ? { kind: 'ins', inserted } : { kind: 'delins', stated, inserted };
  }

  match = /^([ACGT]*)(?:=|\[(\d{1,12})\])$/.exec(text);
  if (!match) return null;
  const [, bases = '', copies] = match;
  return copies
    ? { kind: 'repeat', unit: bases, copies: Number(copies) }
    : { kind: '=', stated: bases };
}

export function printDnaName({ axis, start, end, edit }: DnaName): string {
  return `${axis}.${printPosition(start)}${end ? `_${printPosition(end)}` : ''}${printEdit(edit)}`;
}

export function printPosition({ afterStop, base, offset }: Position): string {
  return `${afterStop ? '*' : ''}${base}${offset > 0 ? '+' : ''}${offset || ''}`;
}

function printEdit(edit: Edit): string {
  switch (edit.kind) {
    case 'sub':
      return `${edit.stated}>${edit.inserted}`;
    case 'delins':
      return `del${edit.stated}ins${edit.inserted}`;
    case 'ins':
      return `ins${edit.inserted}`;
    case 'repeat':
      return `${edit.unit}[${edit.copies}]`;
    case '=':
      return `${edit.stated}=`;
    default:
      return edit.kind + edit.stated;
  }
}
