import { IMPORT_LIMIT_ROWS } from '../../../shared/validation/gene-variant';
import { guardFormula } from '../own-format';
import { readSheets, splitLine, splitText, type GridRow } from './grid';
import { layoutOf, type Layout } from './layouts';
import { excerpt, tooManyRows, UnusableFile, type SourceFile, type SourceRow } from './source';

/** How far down a title and its notes may push the header. */
const HEADER_WITHIN = 50;
const MAX_HEADER_LENGTH = 20_000;
const DELIMITERS = ['\t', ';', ',', '|'];

const noHeader = (): UnusableFile => new UnusableFile('import.file.noHeader');

/** The likeliest header: a title may well hold a word such as "Variant", but fewer such words. */
function bestHeader<Candidate extends { cells: string[] }>(
  candidates: Candidate[],
): (Candidate & { layout: Layout }) | undefined {
  return candidates
    .flatMap((candidate) => {
      const layout = layoutOf(candidate.cells);
      return layout ? [{ ...candidate, layout }] : [];
    })
    .sort((one, other) => other.layout.score - one.layout.score)[0];
}

export function readRows(header: string[], body: GridRow[]): SourceFile {
  const layout = layoutOf(header);
  if (!layout || layout.refusal) throw layout?.refusal ?? noHeader();
  const width = header.findLastIndex((heading) => heading.trim() !== '') + 1;
  const rows = body
    // Files that were pasted together repeat their header.
    .filter(({ cells }) => !cells.every((cell, at) => cell === header[at]))
    .map(({ line, cells }): SourceRow => {
      const spills = cells.slice(width).some((cell) => cell.trim() !== '');
      return {
        line,
        ...layout.read(cells),
        fault: spills ? { id: 'import.row.extraCells' } : undefined,
      };
    });
  return { format: layout.format, rows, ignoredColumns: layout.ignoredColumns.map(excerpt) };
}

export function readDelimited(text: string): SourceFile {
  const top = text.split('\n', HEADER_WITHIN);
  const declared = /^"?sep=(.)/i.exec(top[0] ?? '')?.[1];
  const delimiters = declared ? [declared, ...DELIMITERS] : DELIMITERS;
  const header = bestHeader(
    top.flatMap((line, at) =>
      line.length > MAX_HEADER_LENGTH
        ? []
        : delimiters.map((delimiter) => ({ at, delimiter, cells: splitLine(line, delimiter) })),
    ),
  );
  if (!header) throw noHeader();
  const start = top.slice(0, header.at).reduce((length, line) => length + line.length + 1, 0);
  const [, ...body] = splitText(text.slice(start), header.delimiter, header.at + 1);
  return readRows(header.cells, body);
}

export async function readWorkbook(bytes: Buffer): Promise<SourceFile> {
  const tables = (await readSheets(bytes)).flatMap(({ name, rows }) => {
    const header = bestHeader(rows.slice(0, HEADER_WITHIN));
    return header ? [{ name, header, body: rows.filter(({ line }) => line > header.line) }] : [];
  });
  const [table, second] = tables;
  if (!table) throw noHeader();
  if (second)
    throw new UnusableFile('import.file.twoSheets', { first: table.name, second: second.name });
  return readRows(table.header.cells, table.body);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new UnusableFile('import.file.notReadable');
  }
}

/** Our own download, or just its list. A row's "line" is its place in the list. */
export function readJson(text: string): SourceFile {
  const parsed = parseJson(text);
  const list = Array.isArray(parsed) ? parsed : (parsed as { variants?: unknown }).variants;
  if (!Array.isArray(list)) throw new UnusableFile('import.file.notReadable');
  return readRecords(
    list.map((record, at) => ({ line: at + 1, record: Object(record) as Record<string, unknown> })),
  );
}

const MAX_KEYS = 200;

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.filter((item) => typeof item === 'string').join(', ');
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

/** Records whose keys are our column names. */
export function readRecords(
  records: { line: number; record: Record<string, unknown> }[],
): SourceFile {
  if (records.length > IMPORT_LIMIT_ROWS) throw tooManyRows();
  const header = [...new Set(records.flatMap(({ record }) => Object.keys(record)))];
  if (header.length > MAX_KEYS) throw new UnusableFile('import.file.notReadable');
  if (records.length === 0) return { format: 'TABLE', rows: [], ignoredColumns: [] };
  // Guarded as in a spreadsheet, since reading a table takes the guard off.
  const body = records.map(({ line, record }) => ({
    line,
    cells: header.map((key) => guardFormula(textOf(record[key]))),
  }));
  return readRows(header, body);
}
