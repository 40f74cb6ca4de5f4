// Whether a sequencing file really saw a variant, and in enough people for a frequency.
import { excerpt, type Remark, type SourceRow } from './source';

/** A frequency among fewer than a thousand people says little of a rare variant. */
const FEWEST_ALLELES = 2000;

export interface Call {
  /** One for each set of data that has the variant, as the file words it. */
  filters: string[];
  /** AC, AN and AF, where the file gives them. */
  count?: string;
  total?: string;
  frequency?: string;
}

export const hasPassed = (filter: string): boolean => /^(?:pass|\.|na|-)?$/i.test(filter.trim());

const numberIn = (text = ''): number => Number(text.replace(/\s/g, '').replace(',', '.') || NaN);

/** The row's fault or doubts, and the frequency if it can be trusted. */
export function judgeCall({
  filters,
  count,
  total,
  frequency,
}: Call): Pick<SourceRow, 'fault' | 'doubts'> & { frequency?: string } {
  if (numberIn(count) === 0 || numberIn(frequency) === 0) {
    return { fault: { id: 'import.row.notObserved' } };
  }
  const failed = filters.filter((filter) => !hasPassed(filter));
  const values = { filter: excerpt(failed.join(', ')) };
  if (failed.length > 0 && !filters.some((filter) => /^pass$/i.test(filter))) {
    return { fault: { id: 'import.row.failedFilter', values } };
  }

  const doubts: Remark[] = failed.length > 0 ? [{ id: 'import.row.partlyFiltered', values }] : [];
  if (!frequency || frequency === '.') return { doubts };
  const alleles = numberIn(total?.replace(/[,.](?=\d{3}\b)/g, ''));
  if (alleles < FEWEST_ALLELES) {
    const few = { id: 'import.row.fewAlleles', values: { alleles, limit: FEWEST_ALLELES } };
    return { doubts: [...doubts, few] };
  }
  if (Number.isNaN(alleles)) doubts.push({ id: 'import.row.uncountedAlleles' });
  return { doubts, frequency };
}
