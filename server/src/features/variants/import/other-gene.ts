// A bare name may fit our sequence by chance, so all that a table says of a row's gene has a say.
import { checkName, type GeneReference, type Note } from '../../../shared/genetics';
import { isBlank } from './cells';
import { excerpt, remarkOf, type Remark, type SourceRow } from './source';

const symbolsIn = (genes: string): string[] =>
  genes
    .toUpperCase()
    .replace(/(?<=[A-Z])[ -](?=\d)/g, '')
    .split(/[^\w-]+/);

function problemsOfTranscript(text: string | undefined, reference: GeneReference): Note[] {
  const accession = /\b(?:[NX]M_|ENST)\d+(?:\.\d+)?/i.exec(text ?? '')?.[0];
  if (!accession || accession === reference.transcript) return [];
  const probe = checkName(`${accession}:c.1del`, reference);
  return probe.otherGene ? probe.problems : [];
}

export function otherGeneFaults(
  { cells: { gene, transcriptReference }, geneAbove }: SourceRow,
  reference: GeneReference,
): Remark[] {
  const isOther = (genes: string): boolean =>
    !symbolsIn(genes).includes(reference.symbol.toUpperCase());
  if (gene && !isBlank(gene) && isOther(gene)) {
    const values = { found: excerpt(gene), gene: reference.symbol };
    return [remarkOf({ code: 'OTHER_GENE', values })];
  }
  if (geneAbove && isOther(geneAbove)) {
    return [
      {
        id: 'import.row.underOtherGene',
        values: { found: excerpt(geneAbove), gene: reference.symbol },
      },
    ];
  }
  return problemsOfTranscript(transcriptReference, reference).map(remarkOf);
}

/** For a row that does not itself say that it is of our gene. */
export function otherGeneDoubts(
  { cells, geneAbove = '', asides = [] }: SourceRow,
  reference: GeneReference,
): Remark[] {
  const gene = reference.symbol.toUpperCase();
  if (!isBlank(cells.gene) || cells.cdnaChange?.toUpperCase().includes(gene)) return [];
  const doubts = asides.flatMap(({ cell, genes = [], transcript }): Remark[] => {
    const isForeign = problemsOfTranscript(transcript, reference).length > 0;
    const found = genes.find((symbol) => symbol !== gene) ?? (isForeign && transcript);
    return found ? [{ id: 'import.cell.otherGene', values: { cell, found, gene } }] : [];
  });
  if (symbolsIn(geneAbove).some((symbol) => symbol && symbol !== gene)) {
    doubts.push({
      id: 'import.row.underSeveralGenes',
      values: { found: excerpt(geneAbove), gene },
    });
  }
  return doubts;
}
