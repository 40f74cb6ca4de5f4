import { allKnown, reverseComplement } from '../bases';
import type { Gene } from '../reference/gene';
import type { Placement } from '../reference/gene-reference';
import type { VcfAllele } from '../result';
import type { Change, Strand } from './change';
import { printDnaName, type Edit, type Position } from './dna-name';
import { mayShiftFurther, shift } from './normalise';

export function codingPositionAt(position: number, gene: Gene): Position {
  const { base, offset } = gene.siteAt(position);
  const { cdsStart, cdsEnd } = gene.reference;
  return base > cdsEnd
    ? { afterStop: true, base: base - cdsEnd, offset }
    : { afterStop: false, base: base - cdsStart + (base >= cdsStart ? 1 : 0), offset };
}

function genomicPositionAt(position: number, gene: Gene, placement: Placement): Position {
  return { afterStop: false, base: gene.toGenomic(placement, position), offset: 0 };
}

export function cdnaName(change: Change, strand: Strand): string {
  const { start, end } = change;
  return printDnaName({
    axis: 'c',
    start: codingPositionAt(start, strand.gene),
    end: end > start ? codingPositionAt(end, strand.gene) : null,
    edit: editOf(change, strand, String),
  });
}

/** The 3' rule follows the genome here, which on the minus strand is the other way. */
export function genomicName(normalised: Change, strand: Strand, placement: Placement): string {
  const forward = placement.strand === '+';
  const change = forward ? normalised : shift(normalised, strand, -1);
  const name = printDnaName({
    axis: 'g',
    start: genomicPositionAt(forward ? change.start : change.end, strand.gene, placement),
    end:
      change.end > change.start
        ? genomicPositionAt(forward ? change.end : change.start, strand.gene, placement)
        : null,
    edit: editOf(change, strand, forward ? String : reverseComplement),
  });
  return `${placement.accession}:${name}`;
}

function editOf(change: Change, strand: Strand, orient: (bases: string) => string): Edit {
  const { kind } = change;
  const inserted = orient(change.inserted);
  if (kind === 'sub') return { kind, stated: orient(strand.at(change.start)), inserted };
  if (kind === 'ins') return { kind, inserted };
  return kind === 'delins' ? { kind, stated: '', inserted } : { kind, stated: '' };
}

/** The bases removed and added, given those in the change's range. Null if they are not spelled. */
export function alleles(
  { kind, inserted }: Change,
  covered: string | null,
): [removed: string | null, added: string | null] {
  if (kind === 'ins') return ['', inserted];
  if (kind === 'dup') return ['', covered];
  if (kind === 'inv') return [covered, covered && reverseComplement(covered)];
  return [covered, kind === '=' ? covered : inserted];
}

/** Left-aligned, with the base before an insertion or deletion. Null if a base is unknown. */
export function vcfAllele(
  normalised: Change,
  strand: Strand,
  placement: Placement,
): VcfAllele | null {
  const { chromosome, assembly } = placement;
  if (!chromosome || normalised.kind === '=') return null;
  const forward = placement.strand === '+';
  const leftwards = forward ? -1 : 1;
  const change = shift(normalised, strand, leftwards);
  if (mayShiftFurther(change, strand, leftwards)) return null;

  let [ref, alt] = alleles(change, strand.between(change.start, change.end));
  if (ref === null || alt === null) return null;
  let leftmost = forward ? change.start : change.end;
  if (!ref || !alt) {
    if (change.kind !== 'ins') leftmost += leftwards;
    const anchor = strand.at(leftmost);
    [ref, alt] = forward ? [anchor + ref, anchor + alt] : [ref + anchor, alt + anchor];
  }
  if (!allKnown(ref + alt)) return null;
  if (!forward) [ref, alt] = [reverseComplement(ref), reverseComplement(alt)];
  return { chromosome, assembly, position: strand.gene.toGenomic(placement, leftmost), ref, alt };
}
