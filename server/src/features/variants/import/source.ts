import { translate, type MessageValues } from '../../../platform/messages';
import { InputError } from '../../../platform/validation';
import type { Language } from '../../../shared/languages';
import { IMPORT_LIMIT_ROWS, type VariantField } from '../../../shared/validation/gene-variant';
import type { ImportFormat } from '../../../shared/variant-import';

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
  /** Why the row cannot be trusted at all. */
  fault?: Remark;
}

export interface SourceFile {
  format: ImportFormat;
  rows: SourceRow[];
  ignoredColumns: string[];
}

export function say(language: Language, { id, values, labels = {} }: Remark): string {
  const words = Object.entries(labels).map(
    ([name, label]) => [name, translate(language, label)] as const,
  );
  return translate(language, id, { ...values, ...Object.fromEntries(words) });
}

/** A whole file is refused. Its message names the cause, which the code alone does not. */
export class UnusableFile extends InputError {
  constructor(
    private readonly id: string,
    private readonly values?: MessageValues,
  ) {
    super({ code: 'FILE_UNUSABLE', field: 'file' });
  }

  say(language: Language): string {
    return translate(language, this.id, this.values);
  }

  override inLanguage(language: Language): ReturnType<InputError['inLanguage']> {
    return this.problems.map((problem) => ({ ...problem, message: this.say(language) }));
  }
}

export const tooManyRows = (): UnusableFile =>
  new UnusableFile('import.file.tooManyRows', { limit: IMPORT_LIMIT_ROWS });

/** Enough of a cell to recognise it in a message. */
export const excerpt = (text: string): string =>
  text.length > 80 ? `${[...text.slice(0, 80)].slice(0, -1).join('')}…` : text;
