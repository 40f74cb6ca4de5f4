// Text and workbooks as rows of cells.
import { CsvError, parse } from 'csv-parse/sync';
import { MEGABYTE } from '../../../shared/uploads';
import { UnusableFile } from './source';

export interface GridRow {
  line: number;
  cells: string[];
}

/** A workbook is a zip, and a small one can unpack to gigabytes. */
const MAX_UNPACKED_MB = 50;
const ZIP_ENTRY = Buffer.from('PK\x01\x02', 'latin1');

const hasContent = ({ cells }: GridRow): boolean => cells.some((cell) => cell.trim() !== '');

/** Splits one line by itself, to see whether it is the header. */
export function splitLine(line: string, delimiter: string): string[] {
  try {
    return splitText(line, delimiter, 1)[0]?.cells ?? [];
  } catch {
    return [];
  }
}

export function splitText(text: string, delimiter: string, firstLine: number): GridRow[] {
  const rows: GridRow[] = [];
  let line = firstLine;
  // A quotation mark opens a cell even after a typed space, as in `a, "b, c"`.
  const ltrim = delimiter !== '\t';
  function keep(cells: string[]): null {
    rows.push({ line, cells });
    line += cells.join('').split('\n').length;
    return null;
  }
  try {
    parse(text, {
      delimiter,
      ltrim,
      record_delimiter: '\n',
      relax_quotes: true,
      relax_column_count: true,
      on_record: keep,
    });
  } catch (error) {
    throw error instanceof CsvError ? new UnusableFile('import.file.openQuote', { line }) : error;
  }
  return rows.filter(hasContent);
}

function unpackedSize(zip: Buffer): number {
  let size = 0;
  for (
    let at = zip.indexOf(ZIP_ENTRY);
    at >= 0 && at + 28 <= zip.length;
    at = zip.indexOf(ZIP_ENTRY, at + 4)
  ) {
    // The same four bytes can occur in packed data, but not with a known method after them.
    if ([0, 8].includes(zip.readUInt16LE(at + 10))) size += zip.readUInt32LE(at + 24);
  }
  return size;
}

export async function readSheets(bytes: Buffer): Promise<{ name: string; rows: GridRow[] }[]> {
  if (unpackedSize(bytes) > MAX_UNPACKED_MB * MEGABYTE) {
    throw new UnusableFile('import.file.unpacksTooLarge', { limit: MAX_UNPACKED_MB });
  }
  const { default: readWorkbook } = await import('read-excel-file/node');
  const sheets = await readWorkbook(bytes).catch(() => {
    throw new UnusableFile('import.file.notReadable');
  });
  const textOf = (cell: unknown): string =>
    (cell instanceof Date ? cell.toJSON() : String((cell as string | null) ?? '')) ?? '';
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data.map((cells, at) => ({ line: at + 1, cells: cells.map(textOf) })).filter(hasContent),
  }));
}
