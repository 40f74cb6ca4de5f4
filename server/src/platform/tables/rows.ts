import { UnusableFile } from '../unusable-file';
import { MAX_CELL_LENGTH, MAX_CELLS, tooManyCells } from './limits';

/** A workbook can show one long text in every cell. */
const MAX_CHARACTERS = 20_000_000;
/** In memory, an oddity takes the room of about this many cells. */
const ODDITY_WEIGHT = 6;

/**
 * Why a cell may not mean what its text says.
 * - `error`: a formula failed, or was never worked out. The cell is given as empty.
 * - `superscript`: it has raised marks, such as a footnote's. It is given without them.
 * - `struck`: some or all of it is crossed out.
 * - `hidden`: its column is hidden.
 * - `merged`: it is merged with a cell above, whose text it is given.
 */
export type OddityKind = 'error' | 'superscript' | 'struck' | 'hidden' | 'merged';

export interface Oddity {
  kind: OddityKind;
  column: number;
  /** All that the cell holds. */
  written: string;
}

export interface Row {
  /** As the person's own program numbers it. */
  line: number;
  /** A short row has fewer than the header. */
  cells: string[];
  oddities: Oddity[];
  /** By hand or by a filter. */
  isHidden?: boolean;
  /** The first column past the header's last in which it has something. */
  strayColumn?: number;
}

/** What spreadsheets show, and export as text, for a failed formula, in our three languages. */
const FORMULA_ERROR =
  /^(?:#(?:N\/[AD]|Н\/Д|(?:REF|VALUE|VALOR|DIV\/0|NUM|NÚM|NULL|NULO|SPILL|CALC|ERROR|ССЫЛКА|ЗНАЧ|ДЕЛ\/0|ЧИСЛО|ПУСТО)!|(?:NAME|NOME|ИМЯ)\?|#{2,})|Err:\d{3})$/;
/** Raised digits, signs and letters, and daggers. Not ª and º, which Portuguese words end in. */
const RAISED = /[¹²³\u2070-\u207f\u02b0-\u02b8\u02e1-\u02e3\u1d2c-\u1d61\u1d9c-\u1dbf†‡]/g;

export const isEmpty = (cell: string): boolean => cell.trim() === '';

export const hasContent = ({ cells, oddities, strayColumn }: Row): boolean =>
  !cells.every(isEmpty) || oddities.length > 0 || strayColumn !== undefined;

export function note(row: Row, kind: OddityKind, column: number, written: string): void {
  row.oddities.push({ kind, column, written });
}

/** Counts what a file's rows hold as they are read, and refuses the file once it is too much. */
export class Tally {
  private cells = 0;
  private characters = 0;

  add(cells: number, characters = 0): void {
    this.cells += cells;
    this.characters += characters;
    if (this.cells > MAX_CELLS || this.characters > MAX_CHARACTERS) throw tooManyCells();
  }

  addRow({ cells, oddities, line }: Row): void {
    const long = cells.findIndex((cell) => cell.length > MAX_CELL_LENGTH);
    if (long >= 0) throw new UnusableFile('table.longCell', { cell: cellName(long, line) });
    this.add(cells.length + oddities.length * ODDITY_WEIGHT);
  }
}

/** Puts text in a cell, less what would be misread: `3²` is not 32. */
export function setCell(row: Row, column: number, text: string): void {
  const isError = FORMULA_ERROR.test(text.trim());
  const plain = isError ? '' : text.replace(RAISED, '');
  if (plain !== text) note(row, isError ? 'error' : 'superscript', column, text);
  while (row.cells.length < column) row.cells.push('');
  row.cells[column] = plain;
}

/** As a spreadsheet names it: `B7`. */
export function cellName(column: number, line: number): string {
  let letters = '';
  for (let rest = column; rest >= 0; rest = Math.floor(rest / 26) - 1) {
    letters = String.fromCharCode(65 + (rest % 26)) + letters;
  }
  return letters + line;
}
