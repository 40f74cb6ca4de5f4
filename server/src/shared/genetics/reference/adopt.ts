import { couldMatch } from '../bases';
import { note, type Note } from '../notes';
import { Gene } from './gene';
import {
  withoutVersion,
  type GeneReference,
  type Placement,
  type ReferenceResult,
} from './gene-reference';

/** Replaces the sequence with a record's, keeping what the record lacks as far as it still fits. */
export function adoptReference(current: GeneReference, record: GeneReference): ReferenceResult {
  const sameTranscript = withoutVersion(record.transcript) === withoutVersion(current.transcript);
  const sameGene = record.symbol
    ? record.symbol.toUpperCase() === current.symbol.toUpperCase()
    : sameTranscript;
  if (!sameGene) {
    const values = { found: record.symbol || record.transcript, gene: current.symbol };
    return { ok: false, problem: note('REFERENCE_OTHER_GENE', values) };
  }

  const next = { ...record, exonLengths: exonsFor(record, current) };
  const sameCoding = couldMatch(codingBases(current), codingBases(next));
  const sameSplicing = sameCoding && junctions(current) === junctions(next);
  const sameProtein = Gene.of(current).protein === Gene.of(next).protein;
  const placements = sameSplicing ? current.placements.map((old) => refit(old, next)) : [];

  const notes: Note[] = [];
  if (placements.length < current.placements.length) notes.push(note('PLACEMENT_DROPPED'));
  if (!sameProtein && current.domains.length > 0) notes.push(note('DOMAINS_DROPPED'));
  const reference: GeneReference = {
    ...next,
    symbol: current.symbol,
    aliases: [...new Set([...next.aliases, ...(sameCoding ? current.aliases : [])])],
    refSeqGene: current.refSeqGene,
    intronEnds: sameSplicing ? current.intronEnds : [],
    placements,
    domains: sameProtein ? current.domains : [],
  };
  return { ok: true, reference, notes };

  /** Versions of a transcript mostly differ in where they start and end. */
  function refit(placement: Placement, { cdsStart, cdsEnd, sequence }: GeneReference): Placement {
    const gainedBefore = cdsStart - current.cdsStart;
    const gainedAfter = sequence.length - cdsEnd - (current.sequence.length - current.cdsEnd);
    const exons = placement.exons.map(({ start, end }, index, all) => {
      const before = index === 0 ? gainedBefore : 0;
      const after = index === all.length - 1 ? gainedAfter : 0;
      return placement.strand === '+'
        ? { start: start - before, end: end + after }
        : { start: start - after, end: end + before };
    });
    return { ...placement, exons };
  }
}

/** A record saved without exon features keeps the known exons if it is the same transcript. */
function exonsFor(record: GeneReference, current: GeneReference): number[] {
  const same =
    record.cdsStart === current.cdsStart && couldMatch(record.sequence, current.sequence);
  return record.exonLengths.length === 0 && same ? current.exonLengths : record.exonLengths;
}

function codingBases({ sequence, cdsStart, cdsEnd }: GeneReference): string {
  return sequence.slice(cdsStart - 1, cdsEnd);
}

/** Where exons meet, counted from the start codon. */
function junctions({ exonLengths, cdsStart }: GeneReference): string {
  if (exonLengths.length === 0) return 'unknown';
  let end = -cdsStart;
  return exonLengths
    .slice(0, -1)
    .map((length) => (end += length))
    .join();
}
