import { ValidationError, type Schema } from 'yup';
import { cleanText } from '../../../shared/validation/fields';
import {
  geneVariantSchema,
  type GeneVariantValues,
  type VariantField,
} from '../../../shared/validation/gene-variant';
import type { Problem } from '../../../shared/validation/problems';
import { isDayFirst, readDate } from './dates';
import { excerpt, type Remark, type SourceRow } from './source';
import { assertionsOf, combineClasses, labelOf, typeOf } from './words';

/** What a row says. An empty cell says nothing. */
export type Stated = Partial<Omit<GeneVariantValues, 'published'>>;
type Field = keyof Stated;
type Reading = { value: unknown } | { problem: Pick<Remark, 'id' | 'values'> };

const BLANK = /^(?:[-–—.]|#?n\/?a|nan|null|none|н\/д|n\/d)?$/i;
/** These are looked up by their letters alone, which would pass over a footnote's mark. */
const WORDED: Field[] = ['pathogenicity', 'mutationType'];
const MARK = /[^\p{L}\p{M}\d\s,;|/_().?-]|\p{L} ?\(\d+\)|-$/u;

export const isBlank = (text = ''): boolean => BLANK.test(text.trim());

function numberOf(text: string): string {
  const bare = text.replace(/\s/g, '').replace('−', '-');
  if (!bare.endsWith('%')) return bare;
  const percent = Number(bare.slice(0, -1).replace(',', '.') || NaN);
  return String(Number((percent / 100).toPrecision(15)));
}

/** `3.0` and `1 200` are plain. `1.200` is not, and is left for the schema to refuse. */
const wholeNumberOf = (text: string): string =>
  text.replace(/[.,]0{1,2}$/, '').replace(/\s(?=\d{3}\b)/g, '');

/** Turns cells into values by the rules of the form. Columns repeat themselves, so it remembers. */
export class CellReader {
  private readonly known = new Map<string, Reading>();
  private readonly dayFirst: boolean | undefined;

  constructor(rows: SourceRow[]) {
    this.dayFirst = isDayFirst(
      rows.flatMap(({ cells }) => [cells.classifiedAsOf ?? '', cells.classSeenOn ?? '']),
    );
  }

  read(cells: SourceRow['cells']): { stated: Stated; faults: Remark[]; doubts: Remark[] } {
    const stated: Record<string, unknown> = {};
    const faults: Remark[] = [];
    const doubts: Remark[] = [];
    for (const [field, text] of Object.entries(cells) as [Field, string | undefined][]) {
      if (!text || !(field in geneVariantSchema.fields) || isBlank(text)) continue;
      const key = `${field} ${text}`;
      if (!this.known.has(key)) this.known.set(key, this.readCell(field, cleanText(text)));
      const reading = this.known.get(key)!;
      const cell = { values: { value: excerpt(text) }, labels: { field: labelOf(field) } };
      if ('problem' in reading) faults.push({ id: 'import.row.badCell', ...cell }, reading.problem);
      else if (reading.value !== null) stated[field] = reading.value;
      if ('value' in reading && WORDED.includes(field) && MARK.test(text)) {
        doubts.push({ id: 'import.row.marked', ...cell });
      }
    }
    return { stated, faults, doubts };
  }

  private readCell(field: Field, text: string): Reading {
    // Full-width digits and no-break spaces count as plain ones, except in free text.
    const plain = text.normalize('NFKC');
    switch (field) {
      case 'pathogenicity': {
        const classes = assertionsOf(text);
        return classes.every((it) => it !== undefined)
          ? { value: combineClasses(classes) }
          : { problem: { id: 'import.row.unknownClass' } };
      }
      case 'mutationType':
        return typeOf(text)
          ? { value: typeOf(text) }
          : { problem: { id: 'import.row.unknownType' } };
      case 'classifiedAsOf':
      case 'classSeenOn': {
        const date = readDate(plain, this.dayFirst);
        return date === null
          ? { problem: { id: 'import.row.ambiguousDate' } }
          : validated(field, date);
      }
      case 'alleleFrequency':
        return validated(field, numberOf(plain));
      case 'numberOfPatients':
      case 'exonNumber':
        return validated(field, wholeNumberOf(plain));
      default:
        return validated(field, text);
    }
  }
}

function validated(field: VariantField, text: string): Reading {
  try {
    return { value: (geneVariantSchema.fields[field] as Schema).validateSync(text) as unknown };
  } catch (error) {
    if (!ValidationError.isError(error)) throw error;
    const { code, limit } = error.errors[0] as unknown as Problem;
    return { problem: { id: `error.${code}`, values: { limit } } };
  }
}
