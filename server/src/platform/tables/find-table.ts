// The one reader of tables: CSV, TSV and xlsx. What the columns mean is for its caller to know.
import { UnusableFile } from '../unusable-file';
import { possibleHeaders, rowsUnder } from './delimited';
import { HEADER_WITHIN, limitLines, tooManyRows, type Limits } from './limits';
import type { OpenedFile } from './open-file';
import { isEmpty, type Row } from './rows';
import { readSheet } from './sheet';
import { openWorkbook, type Sheet, type Workbook } from './workbook';

/** How many of a row's cells the caller knows as headings. Zero if it cannot be the header. */
export type ScoreHeader = (cells: string[]) => number;

export interface Table {
  header: Row;
  /** Without empty rows. Look at each one's `oddities`, `isHidden` and `strayColumn`. */
  rows: Row[];
  /** The text above the header, and the sheet's name. */
  captions: string[];
  /** Sheets that hold something but were not read: hidden ones, and those with no header. */
  skippedSheets: string[];
}

/** A title may well hold a word that is also a heading, but it has fewer of them, and fewer cells. */
function bestHeader<Candidate extends Row>(
  candidates: Candidate[],
  scoreOf: ScoreHeader,
): Candidate | undefined {
  return candidates
    .map((row) => ({ row, score: scoreOf(row.cells) }))
    .filter(({ score }) => score > 0)
    .sort(
      (one, other) => other.score - one.score || other.row.cells.length - one.row.cells.length,
    )[0]?.row;
}

async function inText(text: string, scoreOf: ScoreHeader, limits: Limits): Promise<Table | null> {
  limitLines(text, limits);
  const header = bestHeader(possibleHeaders(text), scoreOf);
  if (!header) return null;
  const captions = text.slice(0, header.offset).split('\n');
  return { header, rows: await rowsUnder(header, text), captions, skippedSheets: [] };
}

/** Reads only the top of each sheet, so that a large one about something else does no harm. */
async function survey(
  book: Workbook,
  scoreOf: ScoreHeader,
): Promise<(Sheet & { header: Row | undefined })[]> {
  const sheets = [];
  for (const sheet of book.sheets) {
    const top = await readSheet(book, sheet, HEADER_WITHIN);
    if (top.length > 0) sheets.push({ ...sheet, header: bestHeader(top, scoreOf) });
  }
  return sheets;
}

async function inWorkbook(
  bytes: Buffer,
  scoreOf: ScoreHeader,
  limits: Limits,
): Promise<Table | null> {
  const book = await openWorkbook(bytes);
  const sheets = await survey(book, scoreOf);
  const tables = sheets.filter(({ header }) => header);
  const [sheet, second] = tables.filter(({ isHidden }) => !isHidden);
  if (!sheet?.header) {
    if (tables[0]) throw new UnusableFile('table.hiddenSheet', { sheet: tables[0].name });
    return null;
  }
  if (second) throw new UnusableFile('table.twoSheets', { first: sheet.name, second: second.name });

  const { header } = sheet;
  const atMost = HEADER_WITHIN + limits.rows + 1;
  const rows = await readSheet(book, sheet, atMost);
  if (rows.length === atMost) throw tooManyRows(limits);
  return {
    header,
    rows: rows.filter(({ line }) => line > header.line),
    captions: [sheet.name, ...rows.flatMap(({ line, cells }) => (line < header.line ? cells : []))],
    skippedSheets: sheets.filter((other) => other !== sheet).map(({ name }) => name),
  };
}

/** The table under the likeliest header, or null if no row near the top can be one. */
export async function findTable(
  file: OpenedFile,
  scoreOf: ScoreHeader,
  limits: Limits,
): Promise<Table | null> {
  const table =
    'text' in file
      ? await inText(file.text, scoreOf, limits)
      : await inWorkbook(file.workbook, scoreOf, limits);
  if (!table) return null;

  const headings = table.header.cells;
  const width = headings.findLastIndex((heading) => !isEmpty(heading)) + 1;
  // Files that were pasted together repeat their header.
  const rows = table.rows.filter(({ cells }) =>
    headings.slice(0, width).some((heading, at) => heading !== (cells[at] ?? '')),
  );
  if (rows.length > limits.rows) throw tooManyRows(limits);
  for (const row of rows) {
    const stray = row.cells.findIndex((cell, at) => at >= width && !isEmpty(cell));
    if (stray >= 0) row.strayColumn = stray;
  }
  return { ...table, rows };
}
