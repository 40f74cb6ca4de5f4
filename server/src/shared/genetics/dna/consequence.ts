import { note, type Note } from '../notes';
import { predictProtein } from '../protein/predict';
import { printProteinChange, typeOfProteinChange } from '../protein/protein-name';
import type { Gene, Site } from '../reference/gene';
import type { VariantType } from '../result';
import type { Change, Strand } from './change';
import { alleles } from './describe';

/** The GT and AG at an intron's ends. */
const SPLICE_SITE_BASES = 2;
/** The splice region of the Sequence Ontology: so many bases into the intron, and into the exon. */
const SPLICE_REGION = { intron: 8, exon: 3 };
/** By convention, a change of this many bases is no longer a small one. */
export const LARGE_FROM = 50;

export interface Consequence {
  type: VariantType | null;
  protein: string | null;
  proteinPosition: number | null;
  notes: Note[];
  /** False if there is an effect on the protein that the reference is not enough to work out. */
  complete: boolean;
}

export function typeOfEdit(kind: string): VariantType {
  const types: Record<string, VariantType> = {
    del: 'DELETION',
    dup: 'DUPLICATION',
    ins: 'INSERTION',
    delins: 'DELINS',
  };
  return types[kind] ?? 'OTHER';
}

function plain(type: VariantType | null, ...notes: Note[]): Consequence {
  return { type, protein: null, proteinPosition: null, notes, complete: true };
}

function unknown(type: VariantType | null): Consequence {
  return { ...plain(type, note('PROTEIN_UNKNOWN')), complete: false };
}

export function consequenceOf(change: Change, strand: Strand): Consequence {
  const { gene } = strand;
  const { cdsStart, cdsEnd } = gene.reference;
  const from = gene.siteAt(change.start);
  const to = gene.siteAt(change.end);
  if (change.kind === '=') return plain(null, note('NO_CHANGE'));

  if (change.kind === 'del' && firstBaseOf(from) <= cdsStart && lastBaseOf(to) >= cdsEnd) {
    return { ...plain('DELETION', note('START_LOST')), protein: 'p.0?', proteinPosition: 1 };
  }
  if (from.offset !== 0 || to.offset !== 0) return intronic(change, from, to, gene);
  if (change.kind === 'inv' && from.exon !== to.exon) return unknown('OTHER');

  const consequence = exonic(change, from.base, to.base, gene);
  const nearAcceptor = from.exon.index > 0 && from.base - from.exon.first < SPLICE_REGION.exon;
  const nearDonor = to.exon.end < gene.end && to.exon.last - to.base < SPLICE_REGION.exon;
  if (nearAcceptor || nearDonor) consequence.notes.push(note('NEAR_SPLICE_SITE'));
  return consequence;
}

/** The first and the last transcribed base that a range with this end can cover. */
const firstBaseOf = ({ base, offset }: Site): number => (offset > 0 ? base + 1 : base);
const lastBaseOf = ({ base, offset }: Site): number => (offset < 0 ? base - 1 : base);

/** The first exon that a change touches. */
export function exonOf({ start, end }: Change, gene: Gene): number | null {
  const { exon, offset } = gene.siteAt(start);
  const first = offset > 0 ? gene.exons[exon.index + 1]! : exon;
  return gene.hasExons && first.start <= end && first.end >= start ? first.index + 1 : null;
}

function partsLost(change: Change, gene: Gene): Note[] {
  return gene.exons.flatMap(({ index, start, end }) => {
    const removed = Math.min(end, change.end) - Math.max(start, change.start) + 1;
    const values = { removed, length: end - start + 1, exon: index + 1 };
    return removed > 0 ? note('PART_OF_EXON_LOST', values) : [];
  });
}

function intronic(change: Change, from: Site, to: Site, gene: Gene): Consequence {
  const coversExon = gene.exons.some(
    ({ start, end }) => change.start <= start && end <= change.end,
  );
  if (coversExon) return unknown(typeOfEdit(change.kind));

  // What it does to so much of an exon matters more than the splice site that it takes along.
  const exonicBases = lastBaseOf(to) - firstBaseOf(from) + 1;
  if (exonicBases >= LARGE_FROM) {
    const consequence = unknown(typeOfEdit(change.kind));
    if (change.kind.startsWith('del')) consequence.notes.unshift(...partsLost(change, gene));
    return consequence;
  }

  const touchesExon = exonicBases > 0;
  const depth = touchesExon ? 0 : Math.min(Math.abs(from.offset), Math.abs(to.offset));
  if (depth <= SPLICE_SITE_BASES) return plain('SPLICE_SITE', note('SPLICING_UNKNOWN'));
  if (depth <= SPLICE_REGION.intron) return plain('NON_CODING', note('NEAR_SPLICE_SITE'));
  return plain('NON_CODING');
}

/** `first` and `last` count in the spliced transcript. */
function exonic(change: Change, first: number, last: number, gene: Gene): Consequence {
  const { kind } = change;
  const { sequence, cdsStart, cdsEnd } = gene.reference;
  const outside =
    kind === 'ins' ? last <= cdsStart || first >= cdsEnd : last < cdsStart || first > cdsEnd;
  if (outside) return plain('NON_CODING');

  // Across either end of the coding sequence, a duplication leaves one whole copy of it.
  if (kind === 'dup' && (first < cdsStart || last >= cdsEnd)) {
    const copiesStart = first <= cdsStart && last >= cdsStart + 2;
    return copiesStart ? unknown('DUPLICATION') : plain('NON_CODING');
  }
  if (first < cdsStart) {
    const type = last - first + 1 >= LARGE_FROM ? typeOfEdit(kind) : 'OTHER';
    return { ...plain(type, note('START_LOST')), protein: 'p.Met1?', proteinPosition: 1 };
  }

  const [, added] = alleles(change, sequence.slice(first - 1, last));
  const keptUpTo = kind === 'ins' ? first : kind === 'dup' ? last : first - 1;
  const prediction = predictProtein(gene, {
    start: keptUpTo - cdsStart + 1,
    end: (kind === 'ins' ? first : last) - cdsStart + 1,
    inserted: added ?? '',
    isNewSequence: kind === 'ins',
  });

  const { change: protein, complete } = prediction;
  const type = typeOfProteinChange(protein);
  const proteinPosition = protein.start?.position ?? null;
  if (!prediction.nameable) {
    // An unknown base may hide whether a changed codon is silent, missense or a stop.
    const certain = protein.kind === 'fs' || protein.kind === 'ext';
    const fallback = kind === 'sub' ? null : typeOfEdit(kind);
    return { ...unknown(certain ? type : fallback), proteinPosition };
  }
  const notes = complete ? [] : [note('STOP_UNKNOWN')];
  if (protein.kind === '?') notes.push(note('START_LOST'));
  return { type, protein: printProteinChange(protein), proteinPosition, notes, complete };
}
