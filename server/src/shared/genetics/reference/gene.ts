import { STOP, translate } from '../bases';
import type { GeneReference, Placement } from './gene-reference';

/** How far beyond the transcript's ends a position still counts as this gene's. */
export const FLANK = 2000;

/** Stands in for the length of an intron that no placement measures: longer than any real one. */
const UNMEASURED_INTRON = 10_000_000;

interface Exon {
  index: number;
  /** Its first and last base in the spliced transcript. */
  first: number;
  last: number;
  /** The same two bases on the axis. */
  start: number;
  end: number;
}

/** A base of the spliced transcript, or so many bases from it into an intron. */
export interface Site {
  base: number;
  offset: number;
  exon: Exon;
}

const indexed = new WeakMap<GeneReference, Gene>();

/**
 * A reference laid out on one axis: the unspliced gene, read along its own strand, with the first
 * transcribed base at 1. Changes are computed there, so strands and introns are no special cases.
 */
export class Gene {
  readonly exons: Exon[] = [];
  /** One-letter residues, ending with the stop. */
  readonly protein: string;
  /** The axis position of the last transcribed base. */
  readonly end: number;

  static of(reference: GeneReference): Gene {
    let gene = indexed.get(reference);
    if (!gene) indexed.set(reference, (gene = new Gene(reference)));
    return gene;
  }

  private constructor(readonly reference: GeneReference) {
    const { sequence, cdsStart, cdsEnd, exonLengths, placements } = reference;
    let first = 1;
    let start = 1;
    for (const [index, length] of (this.hasExons ? exonLengths : [sequence.length]).entries()) {
      this.exons.push({ index, first, last: first + length - 1, start, end: start + length - 1 });
      first += length;
      start += length + intronLength(placements[0], index);
    }
    this.end = this.exons.at(-1)!.end;
    this.protein = translate(sequence.slice(cdsStart - 1, cdsEnd - 3)) + STOP;
  }

  get hasExons(): boolean {
    return this.reference.exonLengths.length > 0;
  }

  get isPlaced(): boolean {
    return this.reference.placements.length > 0;
  }

  /** An intronic base is counted from the nearer exon, and the middle one from the earlier. */
  siteAt(position: number): Site {
    const exon = this.lastExon('start', position);
    const next = this.exons[exon.index + 1];
    if (!next || position <= exon.end) {
      return { base: exon.first + position - exon.start, offset: 0, exon };
    }
    return position - exon.end <= next.start - position
      ? { base: exon.last, offset: position - exon.end, exon }
      : { base: next.first, offset: position - next.start, exon: next };
  }

  /** Null if the offset does not lead from the edge of an exon into the intron beside it. */
  positionOf(base: number, offset = 0): number | null {
    const exon = this.lastExon('first', base);
    const position = exon.start + base - exon.first + offset;
    if (offset === 0) return position;
    if (!this.isPlaced && Math.abs(offset) >= UNMEASURED_INTRON / 2) return null;
    const inIntron =
      offset > 0
        ? base === exon.last && position < (this.exons[exon.index + 1]?.start ?? Infinity)
        : base === exon.first && position > (this.exons[exon.index - 1]?.end ?? -Infinity);
    return inIntron ? position : null;
  }

  /** `N` where the base is unknown. */
  baseAt(position: number): string {
    const { base, offset, exon } = this.siteAt(position);
    const { sequence, intronEnds } = this.reference;
    if (offset === 0) return sequence[base - 1] ?? 'N';
    if (offset > 0) return intronEnds[exon.index]?.first[offset - 1] ?? 'N';
    return intronEnds[exon.index - 1]?.last.at(offset) ?? 'N';
  }

  toGenomic({ exons, strand }: Placement, position: number): number {
    const { base, offset, exon } = this.siteAt(position);
    const { start, end } = exons[exon.index]!;
    const distance = base - exon.first + offset;
    return strand === '+' ? start + distance : end - distance;
  }

  /** Measures from the nearest exon, as another assembly's introns may differ in length. */
  fromGenomic({ exons, strand }: Placement, coordinate: number): number {
    const gaps = exons.map(({ start, end }) => Math.max(start - coordinate, coordinate - end, 0));
    const index = gaps.indexOf(Math.min(...gaps));
    const { start, end } = exons[index]!;
    return this.exons[index]!.start + (strand === '+' ? coordinate - start : end - coordinate);
  }

  /** The narrowest domain that holds a residue. */
  domainAt(residue: number): string | null {
    const holding = this.reference.domains.filter((it) => it.start <= residue && residue <= it.end);
    return holding.sort((a, b) => a.end - a.start - (b.end - b.start))[0]?.name ?? null;
  }

  /** The last exon that begins at or before a position; the first exon for one upstream. */
  private lastExon(edge: 'start' | 'first', position: number): Exon {
    let low = 0;
    let high = this.exons.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.exons[middle]![edge] <= position) low = middle;
      else high = middle - 1;
    }
    return this.exons[low]!;
  }
}

function intronLength(placement: Placement | undefined, index: number): number {
  const before = placement?.exons[index];
  const after = placement?.exons[index + 1];
  if (!before || !after) return UNMEASURED_INTRON;
  return Math.max(after.start - before.end, before.start - after.end) - 1;
}
