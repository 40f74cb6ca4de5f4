import type { Note } from '../notes';

/** Plain JSON. Positions are 1-based and inclusive. Treat it as immutable: it is indexed once. */
export interface GeneReference {
  symbol: string;
  /** With its version; empty if the source names none. */
  transcript: string;
  /** Other accessions with the same numbering: the protein, and Ensembl's twins. */
  aliases: string[];
  /** Recognised as this gene's. Its positions are mapped only if it is also a placement. */
  refSeqGene: string | null;
  /** The spliced transcript, with IUPAC codes where bases are unknown. */
  sequence: string;
  cdsStart: number;
  /** Includes the stop codon. */
  cdsEnd: number;
  /** Empty if unknown. */
  exonLengths: number[];
  /** The known first and last bases of each intron, in transcript order. */
  intronEnds: { first: string; last: string }[];
  /** Genomic names are given on the first. */
  placements: Placement[];
  domains: ProteinDomain[];
}

/** A gapless alignment of the transcript to a genomic sequence. */
export interface Placement {
  accession: string;
  assembly: string | null;
  chromosome: string | null;
  strand: '+' | '-';
  /** In transcript order, with `start <= end` on either strand. */
  exons: { start: number; end: number }[];
}

export interface ProteinDomain {
  name: string;
  kind: 'domain' | 'segment' | 'motif';
  start: number;
  end: number;
}

export type ReferenceResult =
  { ok: true; reference: GeneReference; notes: Note[] } | { ok: false; problem: Note };

export function withoutVersion(accession: string): string {
  const dot = accession.indexOf('.');
  return dot < 0 ? accession : accession.slice(0, dot);
}

/** RefSeq numbers the human chromosomes 1 to 24. */
export function chromosomeOf(accession: string): string | null {
  const number = Number(/^NC_0000(\d\d)\b/.exec(accession)?.[1] ?? 0);
  if (number < 1 || number > 24) return null;
  return number <= 22 ? String(number) : 'XY'.charAt(number - 23);
}
