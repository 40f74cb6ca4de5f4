import { isKnown } from '../bases';
import type { Gene } from '../reference/gene';

/** The longest run of bases that is spelled out. */
export const MAX_BASES = 10_000;

/** A change on the gene's axis. An insertion lies between `start` and `end`. */
export interface Change {
  kind: 'sub' | 'del' | 'dup' | 'ins' | 'delins' | 'inv' | '=';
  start: number;
  end: number;
  /** Empty unless the kind is `sub`, `ins` or `delins`. */
  inserted: string;
}

/** Such a name is exact in the transcript, but does not say on which side of the intron it is. */
export function isBetweenExons({ kind, start, end }: Change): boolean {
  return kind === 'ins' && end > start + 1;
}

/** The gene's bases, with those that a name states filling in for unknown ones. */
export class Strand {
  constructor(
    readonly gene: Gene,
    private readonly statedFrom = 0,
    private readonly stated = '',
  ) {}

  at(position: number): string {
    const base = this.gene.baseAt(position);
    return isKnown(base) ? base : (this.stated[position - this.statedFrom] ?? base);
  }

  /** Null if there are too many to spell out. */
  between(start: number, end: number): string | null {
    if (end - start >= MAX_BASES) return null;
    let bases = '';
    for (let position = start; position <= end; position++) bases += this.at(position);
    return bases;
  }

  /** The transcript's bases if the range runs from one exon into another, otherwise null. */
  acrossJunction(start: number, end: number): string | null {
    const from = this.gene.siteAt(start);
    const to = this.gene.siteAt(end);
    if (from.exon === to.exon || from.offset || to.offset || start < 1 || end > this.gene.end) {
      return null;
    }
    return this.gene.reference.sequence.slice(from.base - 1, to.base);
  }
}
