import gene from '../../starter/gene.json';
import { referenceFromJson, type GeneReference, type ReferenceResult } from '../shared/genetics';

export function referenceOf(result: ReferenceResult): GeneReference {
  if (!result.ok) throw new Error(result.problem.code);
  return result.reference;
}

export const starterGene = referenceOf(referenceFromJson(gene));

export const flip = (bases: string): string =>
  [...bases]
    .reverse()
    .map((base) => 'TGCA'.charAt('ACGT'.indexOf(base)))
    .join('');

const EXONS = [
  'GCCACCATGAAAGCGAAAGCGTTTCGCCTGCTGCTGGAAG',
  'GCTACCAGTGGGATCATAAATAGAGGAGGTAGTTTCGCTGACTAACC',
];
const INTRON = 'GTAAGTCCTTTTTTCTCAG';
const FIRST_BASE = 1001;

/** A small invented gene with every base known, and the chromosome that it lies on. */
export function toyGene(strand: '+' | '-'): { reference: GeneReference; chromosome: string } {
  const [first = '', second = ''] = EXONS;
  const unspliced = first + INTRON + second;
  const place = (offset: number, { length }: string) => {
    const start = FIRST_BASE + (strand === '+' ? offset : unspliced.length - offset - length);
    return { start, end: start + length - 1 };
  };
  const exons = [place(0, first), place(first.length + INTRON.length, second)];
  const reference = referenceFromJson({
    symbol: 'TOY1',
    transcript: 'NM_999000.2',
    sequence: first + second,
    cdsStart: 7,
    cdsEnd: 63,
    exonLengths: [first.length, second.length],
    intronEnds: [{ first: INTRON, last: INTRON }],
    placements: [{ accession: 'NC_000001.11', strand, exons }],
  });
  return {
    reference: referenceOf(reference),
    chromosome: 'N'.repeat(FIRST_BASE - 1) + (strand === '+' ? unspliced : flip(unspliced)),
  };
}
