import { allKnown, isKnown, reverseComplement } from '../bases';
import { isBetweenExons, type Change, type Strand } from './change';

/** The one HGVS description of a change: smallest, of the preferred kind, and furthest 3'. */
export function normalise(change: Change, strand: Strand): Change {
  const smallest = isBetweenExons(change)
    ? asDuplication(change, strand)
    : minimise(change, strand);
  return asDuplication(shift(smallest, strand, 1), strand);
}

/** Drops the bases that stay the same at either end, and names what is left. */
function minimise(change: Change, strand: Strand): Change {
  let { start, end, inserted } = change;
  if (change.kind === 'inv') {
    const bases = strand.between(start, end);
    if (bases === null || !allKnown(bases)) return change;
    inserted = reverseComplement(bases);
  } else if (change.kind !== 'sub' && change.kind !== 'delins') {
    return change;
  }

  while (start <= end && inserted && strand.at(start) === inserted[0]) {
    inserted = inserted.slice(1);
    start++;
  }
  while (start <= end && inserted && strand.at(end) === inserted.at(-1)) {
    inserted = inserted.slice(0, -1);
    end--;
  }

  if (start > end) {
    return inserted
      ? { kind: 'ins', start: end, end: start, inserted }
      : { ...change, kind: '=', inserted };
  }
  if (!inserted) return { kind: 'del', start, end, inserted };
  if (inserted.length === end - start + 1) {
    if (start === end && isKnown(strand.at(start))) return { kind: 'sub', start, end, inserted };
    if (strand.between(start, end) === reverseComplement(inserted)) {
      return { kind: 'inv', start, end, inserted: '' };
    }
  }
  return { kind: 'delins', start, end, inserted };
}

/**
 * Slides a change along a repeat for as long as the result is the same. It slides along the
 * unspliced gene and stops at an unknown base, so it can never jump from one exon to the next.
 */
export function shift(change: Change, strand: Strand, step: 1 | -1): Change {
  let moved = change;
  for (;;) {
    const [own, next] = basesDecidingShift(moved, strand, step) ?? [];
    if (!own || own !== next || !isKnown(own)) return moved;
    const { kind, start, end, inserted } = moved;
    const rotated = step > 0 ? inserted.slice(1) + own : own + inserted.slice(0, -1);
    moved = { kind, start: start + step, end: end + step, inserted: inserted && rotated };
  }
}

/** Whether only an unknown base keeps the change from sliding further. */
export function mayShiftFurther(change: Change, strand: Strand, step: 1 | -1): boolean {
  return basesDecidingShift(change, strand, step)?.some((base) => !isKnown(base)) ?? false;
}

function basesDecidingShift(change: Change, strand: Strand, step: 1 | -1): [string, string] | null {
  const { kind, start, end, inserted } = change;
  if (isBetweenExons(change)) return null;
  if (kind === 'ins') {
    return step > 0 ? [inserted[0]!, strand.at(end)] : [inserted.at(-1)!, strand.at(start)];
  }
  if (kind !== 'del' && kind !== 'dup') return null;
  return step > 0 ? [strand.at(start), strand.at(end + 1)] : [strand.at(end), strand.at(start - 1)];
}

function asDuplication(change: Change, strand: Strand): Change {
  if (change.kind !== 'ins') return change;
  const start = change.start - change.inserted.length + 1;
  return strand.between(start, change.start) === change.inserted
    ? { kind: 'dup', start, end: change.start, inserted: '' }
    : change;
}
