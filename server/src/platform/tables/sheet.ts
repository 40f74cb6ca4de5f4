// One sheet of a workbook as rows. Only cells that hold something take room, wherever they are.
import { format } from 'numfmt';
import { MAX_COLUMNS, notReadable } from './limits';
import { hasContent, isEmpty, note, setCell, type Row } from './rows';
import { TextCollector, type RichText, type Sheet, type Workbook } from './workbook';
import { isTrue, type Attributes, type Visitor } from './xml-parts';

const DAYS_FROM_1900_TO_1904 = 1462;

interface Cell {
  column: number;
  attributes: Attributes;
  value: string;
  formula?: string;
}

/** `B7` is column 1, line 7. */
function placeOf(name: string): { column: number; line: number } {
  const [, letters, digits] = /^\$?([A-Z]{1,3})\$?(\d{1,7})$/.exec(name.toUpperCase()) ?? [];
  if (!letters) throw notReadable();
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { column: column - 1, line: Number(digits) };
}

class SheetReader implements Visitor {
  readonly rows: Row[] = [];
  private readonly hiddenColumns: boolean[] = Array<boolean>(MAX_COLUMNS).fill(false);
  private readonly inline = new TextCollector();
  private row: Row = { line: 0, cells: [], oddities: [] };
  private cell: Cell = { column: -1, attributes: {}, value: '' };

  constructor(
    private readonly book: Workbook,
    private readonly atMost: number,
  ) {}

  hasEnough(): boolean {
    return this.rows.length >= this.atMost;
  }

  open(name: string, attributes: Attributes, parent: string | undefined): void {
    if (this.hasEnough()) return;
    const { r, hidden, ht, width, min, max, ref } = attributes;
    if (name === 'c') {
      this.cell = { column: r ? placeOf(r).column : this.cell.column + 1, attributes, value: '' };
    } else if (name === 'f') this.cell.formula = '';
    else if (name === 'row') {
      const line = r ? Number(r) : this.row.line + 1;
      if (!Number.isInteger(line) || line <= this.row.line) throw notReadable();
      this.row = { line, cells: [], oddities: [], isHidden: isTrue(hidden) || Number(ht) === 0 };
      this.cell.column = -1;
    } else if (name === 'col' && (isTrue(hidden) || Number(width) === 0)) {
      this.hiddenColumns.fill(true, Number(min) - 1, Number(max));
    } else if (name === 'mergeCell' && ref) this.fillMerged(ref);
    else this.inline.open(name, attributes, parent);
  }

  text(text: string, parent: string | undefined): void {
    if (parent === 'v') this.cell.value += text;
    else if (parent === 'f') this.cell.formula = text;
    else this.inline.add(text, parent);
    if (parent === 'v') this.book.tally.add(0, text.length);
  }

  close(name: string): void {
    if (this.hasEnough()) return;
    if (name === 'c') this.keepCell();
    if (name === 'row' && hasContent(this.row)) {
      this.book.tally.addRow(this.row);
      this.rows.push(this.row);
    }
  }

  private contentOf({ attributes: { t: type = 'n', s }, value }: Cell): string | RichText {
    if (type === 'inlineStr') return this.inline.take();
    if (value === '') return '';
    if (type === 'b') return isTrue(value) ? 'TRUE' : 'FALSE';
    if (type === 's') {
      const text = this.book.texts[Number(value)];
      if (text === undefined) throw notReadable();
      return text;
    }
    const number = Number(value);
    if (type !== 'n' || !Number.isFinite(number)) return value;
    if (!this.book.styles[Number(s ?? 0)]?.isDate || number < 1) return String(number);
    // Writing a date takes as long as reading many cells.
    this.book.tally.add(5);
    const days = number + (this.book.countsFrom1904 ? DAYS_FROM_1900_TO_1904 : 0);
    return format(Number.isInteger(days) ? 'yyyy-mm-dd' : 'yyyy-mm-dd"T"hh:mm:ss"Z"', days);
  }

  private keepCell(): void {
    const { row, cell, book } = this;
    const { column, formula, attributes } = cell;
    const content = this.contentOf(cell);
    const style = book.styles[Number(attributes.s ?? 0)] ?? {};
    const { plain, written, isStruck } =
      typeof content === 'string'
        ? { plain: style.isRaised ? '' : content, written: content, isStruck: style.isStruck }
        : content;
    // A formula's empty result is marked as text.
    const isUncalculated = formula !== undefined && written === '' && attributes.t !== 'str';
    book.tally.add(0, written.length);
    if (isEmpty(written) && !isUncalculated) return;
    if (column < row.cells.length || row.oddities.at(-1)?.column === column) throw notReadable();

    if (column >= MAX_COLUMNS) row.strayColumn ??= column;
    else if (isUncalculated) note(row, 'error', column, `=${formula}`);
    else if (attributes.t === 'e') note(row, 'error', column, written);
    else {
      setCell(row, column, plain.replace(/\r\n?/g, '\n'));
      if (plain.length !== written.length) note(row, 'superscript', column, written);
      if (isStruck) note(row, 'struck', column, written);
      if (this.hiddenColumns[column]) note(row, 'hidden', column, written);
    }
  }

  /** A cell merged downwards is stored once, but is seen beside each of its rows. */
  private fillMerged(range: string): void {
    const [from, to = from] = range.split(':', 2).map(placeOf);
    const first = this.indexOf(from!.line);
    const { column } = from!;
    const top = this.rows[first];
    const text = top?.line === from!.line && top.cells[column];
    if (!text) return;
    for (const row of this.rows.slice(first + 1, this.indexOf(to!.line + 1))) {
      this.book.tally.add(Math.max(0, column - row.cells.length) + 8, text.length);
      setCell(row, column, text);
      note(row, 'merged', column, text);
    }
  }

  /** Of the first row at or below this line. */
  private indexOf(line: number): number {
    let [low, high] = [0, this.rows.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.rows[middle]!.line < line) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** The first rows that hold something. */
export async function readSheet(book: Workbook, { path }: Sheet, atMost: number): Promise<Row[]> {
  const reader = new SheetReader(book, atMost);
  await book.parts.read(path, reader);
  return reader.rows;
}
