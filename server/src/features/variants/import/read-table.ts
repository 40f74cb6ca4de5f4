import {
  cellName,
  findTable,
  type Oddity,
  type OpenedFile,
  type Row,
} from '../../../platform/tables';
import { UnusableFile } from '../../../platform/unusable-file';
import { layoutOf, type Layout } from './layouts';
import { excerpt, LIMITS, type Remark, type SourceFile, type SourceRow } from './source';

/** More in one row would bury the first. */
const DOUBTS_SHOWN = 4;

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
  const fault = faultOf();
  const doubts = fault ? [] : oddities.slice(0, DOUBTS_SHOWN).map(remarkOn);
  return { line, ...layout.read(cells), fault, doubts };
}

export function readRows(header: string[], body: Row[]): SourceFile {
  const layout = layoutOf(header);
  if (!layout || layout.refusal) throw layout?.refusal ?? noHeader();
  return {
    format: layout.format,
    rows: body.map((row) => sourceRow(row, layout)),
    ignoredColumns: layout.ignoredColumns.map(excerpt),
  };
}

export async function readTable(file: OpenedFile): Promise<SourceFile> {
  const table = await findTable(file, (cells) => layoutOf(cells)?.score ?? 0, LIMITS);
  if (!table) throw noHeader();
  return { ...readRows(table.header.cells, table.rows), skippedSheets: table.skippedSheets };
}
