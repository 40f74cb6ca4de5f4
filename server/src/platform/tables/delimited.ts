// CSV and its kin.
import { pipeline } from 'node:stream/promises';
import { setImmediate as breathe } from 'node:timers/promises';
import { CsvError, Parser, type Options } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import { UnusableFile } from '../unusable-file';
import { HEADER_WITHIN, holdsMoreThan, MAX_CELLS, MAX_COLUMNS, tooManyCells } from './limits';
import { hasContent, isEmpty, setCell, Tally, type Row } from './rows';

const MAX_HEADER_LENGTH = 20_000;
/** Bytes between two chances for other requests to be served. */
const STRETCH = 64 * 1024;
const DELIMITERS = ['\t', ';', ',', '|'];

/** One way to read one of the first lines, should it be the header. */
export interface Start extends Row {
  offset: number;
  delimiter: string;
}

const optionsFor = (delimiter: string): Options => ({
  delimiter,
  // A quotation mark opens a cell even after a typed space, as in `a, "b, c"`.
  ltrim: delimiter !== '\t',
  record_delimiter: '\n',
  relax_quotes: true,
  relax_column_count: true,
});

function rowOf(line: number, record: string[]): Row {
  const row: Row = { line, cells: record.slice(0, MAX_COLUMNS), oddities: [] };
  row.cells.forEach((text, column) => text && setCell(row, column, text));
  const stray = record.findIndex((text, column) => column >= MAX_COLUMNS && !isEmpty(text));
  if (stray >= 0) row.strayColumn = stray;
  return row;
}

function firstRecord(text: string, delimiter: string): string[] {
  try {
    return parse(text, { ...optionsFor(delimiter), to: 1 })[0] ?? [];
  } catch {
    return []; // A title may leave a quotation mark open.
  }
}

/** Nothing in the file says how its cells are separated, so each way is offered. */
export function possibleHeaders(text: string): Start[] {
  const declared = /^"?sep=(.)/i.exec(text)?.[1];
  const delimiters = declared ? [declared, ...DELIMITERS] : DELIMITERS;
  let next = 0;
  return text.split('\n', HEADER_WITHIN).flatMap(({ length }, at) => {
    const offset = next;
    next += length + 1;
    if (length > MAX_HEADER_LENGTH) return [];
    const rest = text.slice(offset, offset + MAX_HEADER_LENGTH);
    return delimiters.map((delimiter) => ({
      ...rowOf(at + 1, firstRecord(rest, delimiter)),
      offset,
      delimiter,
    }));
  });
}

async function* stretchesOf(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let at = 0; at < bytes.length; at += STRETCH) {
    yield bytes.subarray(at, at + STRETCH);
    await breathe();
  }
}

/** The rows under a header, without the empty ones. */
export async function rowsUnder(header: Start, text: string): Promise<Row[]> {
  if (holdsMoreThan(MAX_CELLS, header.delimiter, text)) throw tooManyCells();
  const rows: Row[] = [];
  const tally = new Tally();
  let { line } = header;
  function keep(record: string[]): null {
    const row = rowOf(line, record);
    tally.addRow(row);
    if (line > header.line && hasContent(row)) rows.push(row);
    line += record.join('').split('\n').length;
    return null;
  }
  try {
    const parser = new Parser({ ...optionsFor(header.delimiter), on_record: keep });
    await pipeline(stretchesOf(Buffer.from(text.slice(header.offset))), parser.resume());
  } catch (error) {
    throw error instanceof CsvError ? new UnusableFile('table.openQuote', { line }) : error;
  }
  return rows;
}
