import { setImmediate as breathe } from 'node:timers/promises';
import type { GeneReference } from '../../../shared/genetics';
import type { Language } from '../../../shared/languages';
import { LONG_TEXT } from '../../../shared/validation/fields';
import type {
  FieldChange,
  ImportAction,
  ImportFormat,
  RowReport,
} from '../../../shared/variant-import';
import type { GeneVariantRecord } from '../gene-variant.entity';
import { changesBetween } from '../history/revisions';
import { derivedFields, type VariantColumns } from '../stored-name';
import { CellReader } from './cells';
import { mergeInto, newRecord } from './merge';
import { readRow, type ReadRow } from './read-row';
import { excerpt, remarkOf, say, type Remark, type SourceFile } from './source';
import { combineClasses, contradicts, labelOf } from './words';

/** Rows between two chances for other requests to be served. */
const STRETCH = 500;

export interface PlannedWrite {
  before: GeneVariantRecord | null;
  values: VariantColumns;
}

interface Fate {
  action: ImportAction;
  remarks: Remark[];
  /** Remarks that ask for a look. */
  warnings?: Remark[];
  changes?: FieldChange[];
  write?: PlannedWrite;
  isClassKept?: boolean;
}

export interface PlanOptions {
  language: Language;
  onProgress?: (done: number, total: number) => void;
}

const reject = (warnings: Remark[]): Fate => ({ action: 'reject', remarks: [], warnings });

/** The values that a row brings, and that its own name belies. */
function misfits({ check }: ReadRow, values: VariantColumns, before?: VariantColumns): Remark[] {
  const derived = derivedFields(check);
  return (['mutationType', 'exonNumber'] as const)
    .filter((field) => derived[field] && values[field] && values[field] !== derived[field])
    .filter((field) => values[field] !== before?.[field])
    .map((field) => ({ id: 'import.row.misfit', labels: { field: labelOf(field) } }));
}

function create(row: ReadRow, format: ImportFormat, reference: GeneReference): Fate {
  const values = newRecord(row, reference);
  const { status, notes, repairs } = row.check;
  const remarks: Remark[] = [{ id: 'import.row.created' }];
  if (values.pathogenicity === 'NOT_CLASSIFIED') remarks.push({ id: 'import.row.noClass' });
  // A database's spelling is no news, but a person should see how hers was read.
  if (format === 'TABLE' && row.name !== row.check.input) {
    remarks.push(
      { id: 'import.row.readAs', values: { written: excerpt(row.check.input) } },
      ...repairs.map(remarkOf),
    );
  }
  const unknowns = status === 'not_computable' ? notes.map(remarkOf) : [];
  const warnings = [...row.proteinDoubts, ...unknowns, ...misfits(row, values)];
  if (format === 'TABLE' && contradicts(values.clinicalSignificance, values.pathogenicity))
    warnings.push({ id: 'import.row.wordingDiffers' });
  return {
    action: 'create',
    remarks,
    warnings,
    write: { before: null, values },
  };
}

function update(row: ReadRow, format: ImportFormat, before: GeneVariantRecord): Fate {
  const { values, kept, doubts, isClassKept } = mergeInto(before, row, format);
  const changes = changesBetween(before, values);
  const warnings = [
    ...kept,
    ...doubts,
    ...(kept.length > 0 ? row.proteinDoubts : []),
    ...misfits(row, values, before),
  ];
  if (changes.length === 0)
    return {
      action: 'unchanged',
      remarks: [{ id: 'import.row.unchanged' }],
      warnings,
      isClassKept,
    };

  const { id, updatedAt } = row.source.cells;
  if (id === before.id && Date.parse(updatedAt ?? '') < before.updatedAt.getTime()) {
    return { action: 'unchanged', remarks: [], warnings: [{ id: 'import.row.editedSince' }] };
  }
  if (before.published && values.pathogenicity !== before.pathogenicity)
    warnings.push({ id: 'import.row.publicClass' });
  const remarks = [{ id: before.published ? 'import.row.updatedPublished' : 'import.row.updated' }];
  return { action: 'update', remarks, warnings, changes, isClassKept, write: { before, values } };
}

/** LOVD has a row for each report of a variant. Together they give one class. */
function pooled(first: ReadRow, repeats: ReadRow[]): ReadRow {
  const all = [first, ...repeats].map(({ stated }) => stated);
  const stated = all.reduce((earlier, later) => ({ ...later, ...earlier }));
  const wordings = new Set(all.flatMap(({ clinicalSignificance }) => clinicalSignificance ?? []));
  if (wordings.size > 1) {
    stated.pathogenicity = combineClasses(all.flatMap(({ pathogenicity }) => pathogenicity ?? []));
    stated.clinicalSignificance = [...wordings].join('|').slice(0, LONG_TEXT);
  }
  return { ...first, stated };
}

/** In a person's table, a second row that says something else is a question for her. */
function repeat(row: ReadRow, first: ReadRow, format: ImportFormat): Fate {
  const values = { line: first.source.line };
  const adds = Object.entries(row.stated).some(
    ([field, value]) => String(value) !== String(first.stated[field as keyof ReadRow['stated']]),
  );
  return format === 'TABLE' && adds
    ? reject([{ id: 'import.row.repeatDiffers', values }])
    : { action: 'unchanged', remarks: [{ id: 'import.row.repeat', values }] };
}

function report(row: ReadRow, fate: Fate, language: Language): RowReport {
  const { action, remarks, changes = [] } = fate;
  const doubts = [...(row.source.doubts ?? []), ...(action === 'reject' ? [] : row.doubts)];
  const warnings = [...(fate.warnings ?? []), ...doubts];
  const { stated, check } = row;
  // Another gene's name cannot be normalised here, so it is given bare and as written.
  const written =
    /(?<=:)c\.\S+/.exec(check.input)?.[0] ?? excerpt(check.input).replace(/\s+/g, ' ');
  return {
    line: row.source.line,
    action,
    cdnaChange: (action === 'reject' && row.nameFaults.length > 0 ? written : row.name) || null,
    pathogenicity: (action === 'create' ? fate.write?.values : stated)?.pathogenicity ?? null,
    alleleFrequency: stated.alleleFrequency ?? null,
    numberOfPatients: stated.numberOfPatients ?? null,
    message: [...remarks, ...warnings].map((remark) => say(language, remark)).join(' '),
    needsAttention: warnings.length > 0,
    isClassKept: fate.isClassKept ?? false,
    changes,
  };
}

/** Decides each row's fate. It writes nothing, so a preview and an import cannot disagree. */
export async function planImport(
  { format, rows: sources }: SourceFile,
  library: GeneVariantRecord[],
  reference: GeneReference,
  { language, onProgress }: PlanOptions,
): Promise<{ rows: RowReport[]; writes: PlannedWrite[] }> {
  const byId = new Map(library.map((record) => [record.id, record]));
  // Of two records with one name, the published one is the one that matters; else the older.
  const preferredLast = library
    .toReversed()
    .sort((one, other) => Number(one.published) - Number(other.published));
  const byName = new Map(preferredLast.map((record) => [record.cdnaChange, record]));

  const cells = new CellReader(sources);
  const rows: ReadRow[] = [];
  const fates = new Map<ReadRow, Fate>();
  const groups = new Map<GeneVariantRecord | string, { first: ReadRow; repeats: ReadRow[] }>();
  for (const source of sources) {
    const row = readRow(source, cells, reference);
    const exported = byId.get(source.cells.id ?? '');
    const isExported = exported?.cdnaChange === row.name;
    const record = isExported ? exported : byName.get(row.name);
    const isStoredAsIs =
      isExported ||
      (record && row.check.status === 'invalid' && !row.check.otherGene && !source.cells.gene);
    const faults =
      row.nameFaults.length > 0 && !isStoredAsIs && !source.fault ? row.nameFaults : row.faults;
    const group = groups.get(record ?? row.name);
    if (faults.length > 0) fates.set(row, reject(faults));
    else if (!group) groups.set(record ?? row.name, { first: row, repeats: [] });
    else {
      group.repeats.push(row);
      fates.set(row, repeat(row, group.first, format));
    }
    if (rows.push(row) % STRETCH === 0 || rows.length === sources.length) {
      onProgress?.(rows.length, sources.length);
      await breathe();
    }
  }

  for (const [record, { first, repeats }] of groups) {
    const row = format === 'TABLE' ? first : pooled(first, repeats);
    const fate =
      typeof record === 'string' ? create(row, format, reference) : update(row, format, record);
    const owner = byId.get(first.source.cells.id ?? '');
    if (owner && owner !== record)
      fate.warnings?.push({ id: 'import.row.idOfAnother', values: { name: owner.cdnaChange } });
    const rival = repeats.find((other) => fates.get(other)?.action === 'reject');
    if (rival)
      fate.warnings?.push({ id: 'import.row.repeatDiffers', values: { line: rival.source.line } });
    fates.set(first, fate);
  }
  return {
    rows: rows.map((row) => report(row, fates.get(row)!, language)),
    writes: rows.flatMap((row) => fates.get(row)!.write ?? []),
  };
}
