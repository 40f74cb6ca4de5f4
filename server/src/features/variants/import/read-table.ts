import {
  cellName,
  findTable,
  type Oddity,
  type OpenedFile,
  type Row,
} from '../../../platform/tables';
import { UnusableFile } from '../../../platform/unusable-file';
import { EDITION_COLUMNS } from '../own-format';
import { layoutOf, type Layout } from './layouts';
import { excerpt, LIMITS, type Remark, type SourceFile, type SourceRow } from './source';
import { carryGenesDown, geneColumnOf, readUnused } from './unused-cells';
import { fold } from './words';

/** More in one row would bury the first. */
const DOUBTS_SHOWN = 4;

/** Our own download has these, which say nothing of a variant. */
const OWN_ASIDES = ['created_at', ...EDITION_COLUMNS].map(fold);

const noHeader = (): UnusableFile => new UnusableFile('import.file.noHeader');

function sourceRow(row: Row, layout: Layout): SourceRow {
  const { line, isHidden, strayColumn } = row;
  const cells = [...row.cells];
  const oddities: Oddity[] = [];
  for (const oddity of row.oddities) {
    const { kind, column, written } = oddity;
    // In free text, a raised mark is part of what its author wrote.
    if (kind === 'superscript' && layout.freeText?.includes(column)) cells[column] = written;
    else if (layout.reads(column)) oddities.push(oddity);
  }
  const remarkOn = ({ kind, column, written }: Oddity): Remark => ({
    id: `import.cell.${kind}`,
    values: {
      cell: cellName(column, line),
      written: excerpt(written),
      read: excerpt(cells[column] ?? ''),
    },
  });

  // What its author has hidden or crossed out, she may have meant to be rid of.
  function faultOf(): Remark | undefined {
    if (isHidden) return { id: 'import.row.hidden' };
    if (strayColumn !== undefined) {
      return { id: 'import.row.extraCells', values: { cell: cellName(strayColumn, line) } };
    }
    const struck = oddities.find(({ kind }) => kind === 'struck');
    return struck && remarkOn(struck);
  }
  const read = layout.read(cells);
  const fault = faultOf() ?? read.fault;
  const doubts = [...oddities.slice(0, DOUBTS_SHOWN).map(remarkOn), ...(read.doubts ?? [])];
  return { line, ...read, fault, doubts: fault ? [] : doubts };
}

/** By its heading, or by its letter if it has none but holds something. */
function nameOfColumn(header: string[], body: Row[], at: number): string[] {
  const heading = header[at]?.trim();
  if (heading) return [excerpt(heading)];
  return body.some(({ cells }) => cells[at]?.trim()) ? [cellName(at, 1).slice(0, -1)] : [];
}

/** `captions` are what stands above the header. */
export function readRows(header: string[], body: Row[], captions: string[] = []): SourceFile {
  const layout = layoutOf(header);
  if (!layout || layout.refusal) throw layout?.refusal ?? noHeader();
  const { format } = layout;
  const rows = body.map((row) => sourceRow(row, layout));
  if (!layout.unused) return { format, rows, ignoredColumns: [] };

  const hasGenes = rows.some(({ cells }) => 'gene' in cells);
  const geneColumn = hasGenes ? undefined : geneColumnOf(body, layout.unused);
  const unused = layout.unused.filter(
    (at) => at !== geneColumn && !OWN_ASIDES.includes(fold(header[at] ?? '')),
  );
  for (const [at, source] of rows.entries()) {
    const { doubts, asides } = readUnused(body[at]!, header, unused);
    if (geneColumn !== undefined) source.cells.gene = body[at]!.cells[geneColumn]?.trim();
    source.doubts?.push(...doubts);
    source.asides = asides;
  }
  carryGenesDown(rows, body, captions);
  return { format, rows, ignoredColumns: unused.flatMap((at) => nameOfColumn(header, body, at)) };
}

export async function readTable(file: OpenedFile): Promise<SourceFile> {
  const table = await findTable(file, (cells) => layoutOf(cells)?.score ?? 0, LIMITS);
  if (!table) throw noHeader();
  const { header, rows, captions, skippedSheets } = table;
  return { ...readRows(header.cells, rows, captions), skippedSheets };
}
