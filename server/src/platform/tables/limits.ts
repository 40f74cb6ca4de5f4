// A small file can describe a vast table. These keep the time and memory for any file bounded.
import { UnusableFile } from '../unusable-file';

/** The caller's own. */
export interface Limits {
  megabytes: number;
  rows: number;
}

/** How far down a title and its notes may push the header. */
export const HEADER_WITHIN = 50;
export const MAX_COLUMNS = 500;
/** As in Excel. */
export const MAX_CELL_LENGTH = 32_767;
export const MAX_CELLS = 3_000_000;
/** Leaves room for empty rows and for cells of several lines. */
const LINES_PER_ROW = 5;

export const notReadable = (): UnusableFile => new UnusableFile('table.notReadable');

export const tooManyCells = (): UnusableFile => new UnusableFile('table.tooManyCells');

export const tooManyRows = ({ rows }: Limits): UnusableFile =>
  new UnusableFile('table.tooManyRows', { limit: rows });

export function holdsMoreThan(limit: number, mark: string, text: string): boolean {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
    if (++count > limit) return true;
  }
  return false;
}

export function limitLines(text: string, limits: Limits): void {
  if (holdsMoreThan(limits.rows * LINES_PER_ROW, '\n', text)) throw tooManyRows(limits);
}
