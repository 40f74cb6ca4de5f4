// What the import route answers, as the admin screen and the command read it.
import type { TextSample } from './text-sample';
import type { Pathogenicity, VariantField } from './validation/gene-variant';

export const IMPORT_PATH = '/api/variants/import';

export const IMPORT_ACTIONS = ['create', 'update', 'unchanged', 'reject'] as const;
export type ImportAction = (typeof IMPORT_ACTIONS)[number];

export type ImportFormat = 'TABLE' | 'CLINVAR' | 'GNOMAD' | 'LOVD' | 'VCF';

export interface FieldChange {
  field: VariantField;
  before: string | null;
  after: string | null;
}

/** The values are the row's own, as it was read. `changes` says which of them a record takes. */
export interface RowReport {
  line: number;
  action: ImportAction;
  cdnaChange: string | null;
  pathogenicity: Pathogenicity | null;
  alleleFrequency: number | null;
  numberOfPatients: number | null;
  message: string;
  /** Something was left out or looks wrong, or the public will see a different class. */
  needsAttention: boolean;
  /** The row gives another class, and the record keeps its own. */
  isClassKept: boolean;
  changes: FieldChange[];
}

export interface ImportReport {
  format: ImportFormat;
  ignoredColumns: string[];
  skippedSheets: string[];
  sample: TextSample;
  rows: RowReport[];
  /** How many published variants get a different class. */
  publicClassChanges: number;
  /** Stands for what would be written. Sent back as `?apply=`, it applies exactly that. */
  fingerprint: string;
  applied: boolean;
}

export function countActions(rows: RowReport[]): Record<ImportAction, number> {
  const counts = { create: 0, update: 0, unchanged: 0, reject: 0 };
  for (const { action } of rows) counts[action]++;
  return counts;
}
