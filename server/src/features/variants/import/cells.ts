import { ValidationError, type Schema } from 'yup';
import { cleanText } from '../../../shared/validation/fields';
import {
  geneVariantSchema,
  type GeneVariantValues,
  type VariantField,
} from '../../../shared/validation/gene-variant';
import type { Problem } from '../../../shared/validation/problems';
import { excerpt, type Remark, type SourceRow } from './source';
import { assertionsOf, combineClasses, labelOf, typeOf } from './words';

/** What a row says. An empty cell says nothing. */
export type Stated = Partial<Omit<GeneVariantValues, 'published'>>;
type Field = keyof Stated;
type Reading = { value: unknown } | { problem: Pick<Remark, 'id' | 'values'> };

const BLANK = /^(?:[-–—.]|#?n\/?a|nan|null|none|н\/д|n\/d)?$/i;
const MONTHS = [
  'jan янв',
  'feb фев fev',
  'mar мар',
  'apr апр abr',
  'may мая май mai',
  'jun июн',
  'jul июл',
  'aug авг ago',
  'sep сен set',
  'oct окт out',
  'nov ноя',
  'dec дек dez',
];
const NUMERIC_DATE = /^(\d\d?)([./-])(\d\d?)\2(\d{4})\b/;

export const isBlank = (text = ''): boolean => BLANK.test(text.trim());

const isoDate = (...parts: (string | number | undefined)[]): string =>
  parts.flatMap((part) => (part ? String(part).padStart(2, '0') : [])).join('-');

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
  /** Whether 01/02/2024 starts with the day, if the file's other dates settle it. */
  private readonly dayFirst: boolean | undefined;

  constructor(rows: SourceRow[]) {
    const dates = rows.map(({ cells }) => NUMERIC_DATE.exec(cells.classifiedAsOf?.trim() ?? ''));
    const [day, month] = [1, 3].map((part) => dates.some((date) => Number(date?.[part]) > 12));
    this.dayFirst = day === month ? undefined : day;
  }

  read(cells: SourceRow['cells']): { stated: Stated; faults: Remark[] } {
    const stated: Record<string, unknown> = {};
    const faults: Remark[] = [];
    for (const [field, text] of Object.entries(cells) as [Field, string | undefined][]) {
      if (!text || !(field in geneVariantSchema.fields) || isBlank(text)) continue;
      const key = `${field} ${text}`;
      if (!this.known.has(key)) this.known.set(key, this.readCell(field, cleanText(text)));
      const reading = this.known.get(key)!;
      if ('problem' in reading) {
        const cell = { values: { value: excerpt(text) }, labels: { field: labelOf(field) } };
        faults.push({ id: 'import.row.badCell', ...cell }, reading.problem);
      } else if (reading.value !== null) stated[field] = reading.value;
    }
    return { stated, faults };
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
      case 'classifiedAsOf': {
        const date = this.dateOf(plain);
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

  /** Null when the day cannot be told from the month. */
  private dateOf(text: string): string | null {
    // A date that lost its format in Excel is a count of days. These are the years 1982 to 2064.
    if (/^[345]\d{4}$/.test(text))
      return new Date(Date.UTC(1899, 11, 30 + Number(text))).toJSON().slice(0, 10);

    const yearFirst = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ].*)?$|^(\d{4})(\d\d)(\d\d)$/.exec(
      text,
    );
    if (yearFirst) return isoDate(...yearFirst.slice(1));

    const [, one, mark, other, year] = NUMERIC_DATE.exec(text) ?? [];
    if (year) {
      const [first, second] = [Number(one), Number(other)];
      const isPlain = mark === '.' || first > 12 || first === second;
      const dayFirst = second > 12 ? false : isPlain || this.dayFirst;
      if (dayFirst === undefined) return null;
      return dayFirst ? isoDate(year, other, one) : isoDate(year, one, other);
    }

    const name = /\p{L}{3}/u.exec(text.toLowerCase())?.[0];
    const month = name && MONTHS.findIndex((names) => names.includes(name)) + 1;
    const fullYear = /\b\d{4}\b/.exec(text)?.[0];
    return month && fullYear ? isoDate(fullYear, month, /\b\d\d?\b/.exec(text)?.[0]) : text;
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
