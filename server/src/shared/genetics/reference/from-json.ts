import { isSequence } from '../bases';
import { note } from '../notes';
import {
  chromosomeOf,
  type GeneReference,
  type Placement,
  type ProteinDomain,
  type ReferenceResult,
} from './gene-reference';

type Fields = Record<string, unknown>;

const fieldsOf = (value: unknown): Fields =>
  typeof value === 'object' && value !== null ? (value as Fields) : {};
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
const countOf = (value: unknown): number => (Number.isSafeInteger(value) ? Number(value) : 0);

/**
 * Reads a stored `GeneReference`, or a transcript entry of the form
 * `{gene, sequence, cdsStart, cdsEnd, exonLengths, alignments}`, which `accession` may name.
 */
export function referenceFromJson(json: unknown, accession = ''): ReferenceResult {
  const fields = fieldsOf(json);
  const name = textOf(fields.transcript) || textOf(fields.accession) || accession;
  const exonLengths = listOf(fields.exonLengths).map(countOf);
  const splicedLength = exonLengths.reduce((sum, length) => sum + length, 0);
  const sequence = textOf(fields.sequence).toUpperCase();
  const reference: GeneReference = {
    symbol: textOf(fields.symbol) || textOf(fields.gene),
    transcript: /\((.+)\)/.exec(name)?.[1] ?? name,
    aliases: listOf(fields.aliases).map(textOf),
    refSeqGene: textOf(fields.refSeqGene) || null,
    // What follows the last exon is the poly-A tail, which is not in the genome.
    sequence: sequence.slice(0, splicedLength || undefined),
    cdsStart: countOf(fields.cdsStart),
    cdsEnd: countOf(fields.cdsEnd),
    exonLengths,
    intronEnds: listOf(fields.intronEnds)
      .map(fieldsOf)
      .map(({ first, last }) => ({ first: textOf(first), last: textOf(last) })),
    placements: [...listOf(fields.placements), ...gaplessAlignments(fields.alignments)]
      .map(readPlacement)
      .filter((placement) => fitsExons(placement, exonLengths)),
    domains: listOf(fields.domains).map(readDomain),
  };

  const { cdsStart, cdsEnd } = reference;
  const exonsFit = exonLengths.every((length) => length > 0) && splicedLength <= sequence.length;
  if (!isSequence(sequence) || !exonsFit) {
    return { ok: false, problem: note('REFERENCE_MALFORMED') };
  }
  const codons = (cdsEnd - cdsStart + 1) / 3;
  if (cdsStart < 1 || cdsEnd > reference.sequence.length || codons < 2 || codons % 1 !== 0) {
    return { ok: false, problem: note('REFERENCE_NO_CDS') };
  }
  return { ok: true, reference, notes: [] };
}

/** Across a gap, positions cannot be mapped by counting, so such alignments are left out. */
function gaplessAlignments(alignments: unknown): Fields[] {
  return Object.entries(fieldsOf(alignments))
    .map(([accession, alignment]): Fields => ({ ...fieldsOf(alignment), accession }))
    .filter(({ gapless }) => gapless !== false);
}

function readPlacement(json: unknown): Placement {
  const { accession, assembly, chromosome, strand, exons } = fieldsOf(json);
  return {
    accession: textOf(accession),
    assembly: textOf(assembly) || null,
    chromosome: textOf(chromosome) || chromosomeOf(textOf(accession)),
    strand: strand === '-' ? '-' : '+',
    exons: listOf(exons)
      .map(fieldsOf)
      .map((exon) => ({
        start: countOf(exon.start ?? exon.gStart),
        end: countOf(exon.end ?? exon.gEnd),
      })),
  };
}

function readDomain(json: unknown): ProteinDomain {
  const { name, kind, start, end } = fieldsOf(json);
  return {
    name: textOf(name),
    kind: kind === 'segment' || kind === 'motif' ? kind : 'domain',
    start: countOf(start),
    end: countOf(end),
  };
}

function fitsExons({ exons, strand }: Placement, exonLengths: number[]): boolean {
  return (
    exons.length > 0 &&
    exons.length === exonLengths.length &&
    exons.every(({ start, end }, index) => {
      const previous = exons[index - 1];
      const inOrder = !previous || (strand === '+' ? previous.end < start : end < previous.start);
      return inOrder && end - start + 1 === exonLengths[index];
    })
  );
}
