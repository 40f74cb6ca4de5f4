import { allKnown, couldMatch, reverseComplement } from '../bases';
import { isNote, note, type Note } from '../notes';
import { FLANK, type Gene } from '../reference/gene';
import type { Placement } from '../reference/gene-reference';
import { MAX_BASES, Strand, type Change } from './change';
import { printPosition, type DnaName, type Edit, type Position } from './dna-name';

export interface Located {
  change: Change;
  strand: Strand;
  /** False if the name states bases that the reference does not know. */
  checked: boolean;
}

/** Puts a name on the gene's axis and checks what it states. A g. name needs its placement. */
export function locate(name: DnaName, gene: Gene, placement?: Placement): Located | Note {
  const range = placement ? genomicRange(name, gene, placement) : codingRange(name, gene);
  if (isNote(range)) return range;
  const [start, end] = range;
  if (start > end) return note('REVERSED_RANGE');

  const flipped = placement?.strand === '-';
  const { edit } = name;
  const strand = new Strand(gene);
  if (edit.kind === 'repeat') return locateRepeat(edit, start, end, strand, flipped);

  const inserted = 'inserted' in edit ? orient(edit.inserted, flipped) : '';
  if (edit.kind === 'ins') {
    const adjacent =
      end === start + 1 || (!placement && strand.acrossJunction(start, end)?.length === 2);
    return adjacent
      ? { change: { kind: 'ins', start, end, inserted }, strand, checked: true }
      : note('INSERTION_SITE');
  }

  const change: Change = { kind: edit.kind, start, end, inserted };
  if (edit.stated === '') return { change, strand, checked: true };

  const spliced = strand.acrossJunction(start, end);
  const statesBases = allKnown(edit.stated);
  const statedLength = statesBases ? edit.stated.length : Number(edit.stated);
  const isSpliced = statedLength === spliced?.length;
  if (!isSpliced && statedLength !== end - start + 1) {
    // The length of an intron is known only from a placement.
    const crossesIntron = gene.siteAt(start).exon !== gene.siteAt(end).exon;
    if (crossesIntron && !gene.isPlaced && !spliced) return { change, strand, checked: false };
    return note('WRONG_LENGTH', {
      stated: statedLength,
      actual: spliced?.length ?? end - start + 1,
    });
  }
  if (!statesBases) return { change, strand, checked: true };

  const stated = orient(edit.stated, flipped);
  const actual = isSpliced ? spliced : strand.between(start, end);
  if (actual === null) return note('TOO_LARGE');
  if (!couldMatch(stated, actual)) {
    return note('WRONG_BASES', {
      stated: edit.stated,
      actual: orient(actual, flipped),
    });
  }
  const checked = allKnown(actual);
  return { change, strand: isSpliced ? strand : new Strand(gene, start, stated), checked };
}

function orient(bases: string, flipped: boolean): string {
  return flipped ? reverseComplement(bases) : bases;
}

function refuse(code: Note['code'], position: Position): Note {
  return note(code, { position: printPosition(position) });
}

type Range = [start: number, end: number];

function codingRange({ start, end }: DnaName, gene: Gene): Range | Note {
  const first = codingPosition(start, gene);
  if (isNote(first)) return first;
  const last = end ? codingPosition(end, gene) : first;
  return isNote(last) ? last : [first, last];
}

export function codingPosition(position: Position, gene: Gene): number | Note {
  const { afterStop, base, offset } = position;
  const { cdsStart, cdsEnd } = gene.reference;
  if (base === 0 || (!afterStop && base > cdsEnd - cdsStart + 1))
    return refuse('NO_SUCH_POSITION', position);
  if (offset !== 0 && !gene.hasExons) return note('EXONS_UNKNOWN');

  const transcribed = afterStop ? cdsEnd + base : cdsStart + base - (base > 0 ? 1 : 0);
  const onAxis = gene.positionOf(transcribed, offset);
  if (onAxis === null) return refuse('NO_SUCH_INTRON_POSITION', position);
  const flank = gene.isPlaced ? FLANK : 0;
  return onAxis < 1 - flank || onAxis > gene.end + flank
    ? refuse('NO_SUCH_POSITION', position)
    : onAxis;
}

function genomicRange({ start, end }: DnaName, gene: Gene, placement: Placement): Range | Note {
  const low = gene.fromGenomic(placement, start.base);
  const high = end ? gene.fromGenomic(placement, end.base) : low;
  const [first, last]: Range = placement.strand === '+' ? [low, high] : [high, low];
  if (first > last) return note('REVERSED_RANGE');
  if (last < 1 - FLANK || first > gene.end + FLANK) {
    return note('OUTSIDE_GENE', { gene: gene.reference.symbol });
  }
  return first < 1 - FLANK || last > gene.end + FLANK ? note('TOO_LARGE') : [first, last];
}

/** The range may be the first unit, as ClinVar writes it, or the whole run: both give the total. */
function locateRepeat(
  { unit: written, copies }: Extract<Edit, { kind: 'repeat' }>,
  start: number,
  end: number,
  strand: Strand,
  flipped: boolean,
): Located | Note {
  const unit = orient(written, flipped) || strand.between(start, end);
  if (!unit || unit.length * copies > MAX_BASES || end - start >= MAX_BASES) {
    return note('TOO_LARGE');
  }
  if (!allKnown(unit)) return note('IMPRECISE');
  const size = unit.length;
  if (end > start && (end - start + 1) % size !== 0) {
    return note('WRONG_LENGTH', { stated: size, actual: end - start + 1 });
  }

  // A g. name counts along the genome, which on the minus strand is backwards on the axis.
  const unitAt = (index: number): string => {
    const from = flipped ? end + 1 - (index + 1) * size : start + index * size;
    return strand.between(from, from + size - 1) ?? '';
  };
  let found = 0;
  while (unitAt(found) === unit) found++;
  if (couldMatch(unit, unitAt(found))) return note('IMPRECISE');
  if (found * size < end - start + 1) {
    const actual = orient(unitAt(found), flipped);
    return note('WRONG_BASES', { stated: written, actual });
  }

  const from = flipped ? end + 1 - found * size : start;
  const inserted = unit.repeat(copies);
  const change: Change = { kind: 'delins', start: from, end: from + found * size - 1, inserted };
  return { change, strand, checked: true };
}
