import {
  guardFormula,
  holdsMoreThan,
  notReadable,
  tooManyRows,
  type Row,
} from '../../../platform/tables';
import { readRows } from './read-table';
import { LIMITS, type SourceFile } from './source';

function parseJson(text: string): unknown {
  // Parsed, a list of empty records takes twenty times the room. A record's text may have brackets.
  const isVast = ['{', '['].some((mark) => holdsMoreThan(LIMITS.rows * 10, mark, text));
  if (isVast) throw tooManyRows(LIMITS);
  try {
    return JSON.parse(text);
  } catch {
    throw notReadable();
  }
}

/** Our own download, or just its list. A row's "line" is its place in the list. */
export function readJson(text: string): SourceFile {
  const parsed = parseJson(text);
  const list = Array.isArray(parsed) ? parsed : (parsed as { variants?: unknown }).variants;
  if (!Array.isArray(list)) throw notReadable();
  if (list.length > LIMITS.rows) throw tooManyRows(LIMITS);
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
  source: Iterable<{ line: number; record: Record<string, unknown> }>,
): SourceFile {
  const keys = new Set<string>();
  const rows: Row[] = [];
  for (const { line, record } of source) {
    for (const key of Object.keys(record)) {
      if (keys.add(key).size > MAX_KEYS) throw notReadable();
    }
    // Guarded as in a spreadsheet, since reading a table takes the guard off.
    const cells = [...keys].map((key) => guardFormula(textOf(record[key])));
    if (rows.push({ line, cells, oddities: [] }) > LIMITS.rows) throw tooManyRows(LIMITS);
  }
  return rows.length > 0
    ? readRows([...keys], rows)
    : { format: 'TABLE', rows: [], ignoredColumns: [] };
}
