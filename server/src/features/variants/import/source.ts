import { messageKey } from '../../../platform/genetics-messages';
import { translate, type MessageValues } from '../../../platform/messages';
import type { Limits } from '../../../platform/tables';
import type { Note } from '../../../shared/genetics';
import type { Language } from '../../../shared/languages';
import type { TextSample } from '../../../shared/text-sample';
import {
  IMPORT_LIMIT_MB,
  IMPORT_LIMIT_ROWS,
  type VariantField,
} from '../../../shared/validation/gene-variant';
import type { ImportFormat } from '../../../shared/variant-import';

export const LIMITS: Limits = { megabytes: IMPORT_LIMIT_MB, rows: IMPORT_LIMIT_ROWS };

/** Beside a record's fields: whose gene the row is about, and which record it was exported from. */
export type Column = Exclude<VariantField, 'published'> | 'gene' | 'id' | 'updatedAt';

/** A message of `locales/`. `labels` are arguments that are themselves messages. */
export interface Remark {
  id: string;
  values?: MessageValues;
  labels?: Record<string, string>;
}

/** One row of any format, still as text. */
export interface SourceRow {
  line: number;
  cells: Partial<Record<Column, string>>;
  /** The place on the genome, for when `cdnaChange` is missing or is not ours to read. */
  genomicName?: string;
  /** The genes that the table names above a row which has none of its own. */
  geneAbove?: string;
  /** Names and genes in cells that are not imported, which may belie the row. */
  asides?: { cell: string; name?: string; genes?: string[]; transcript?: string }[];
  /** Why the row cannot be trusted at all. */
  fault?: Remark;
  /** What in its cells asks for a look, whatever becomes of the row. */
  doubts?: Remark[];
}

export interface SourceFile {
  format: ImportFormat;
  rows: SourceRow[];
  ignoredColumns: string[];
  skippedSheets?: string[];
  sample?: TextSample;
}

export const remarkOf = ({ code, values }: Note): Remark => ({ id: messageKey(code), values });

export function say(language: Language, { id, values, labels = {} }: Remark): string {
  const words = Object.entries(labels).map(
    ([name, label]) => [name, translate(language, label)] as const,
  );
  return translate(language, id, { ...values, ...Object.fromEntries(words) });
}

/** Enough of a cell to recognise it in a message. */
export const excerpt = (text: string): string =>
  text.length > 80 ? `${[...text.slice(0, 80)].slice(0, -1).join('')}…` : text;
