// Decides whose gene each variant is.
import { deal, leadOf, type NamedStatement, type Naming } from './namings';
import type { Term } from './terms';

const LONGEST_HEADING = 4;

export const isGene = ({ kind }: Term): boolean => kind === 'gene' || kind === 'unlistedGene';
const isOurs = ({ otherGene }: Term): boolean => !otherGene;
const areOfOneSide = (genes: Term[]): boolean => genes.every(isOurs) || !genes.some(isOurs);

function likeliest({ terms }: Naming, genes: Term[]): Term | undefined {
  const listed = genes.filter(({ kind }) => kind === 'gene');
  const pool = listed.length > 0 ? listed : genes;
  return pool.findLast(({ start }) => start < terms[0]!.start) ?? pool[0];
}

/** A symbol that we do not list counts only where the variant cannot be ours anyway. */
function give(naming: Naming, genes: Term[]): void {
  const cannotBeOurs = leadOf(naming.terms).check.status === 'invalid';
  const isSure = areOfOneSide(genes) && (cannotBeOurs || genes.some(({ kind }) => kind === 'gene'));
  naming.gene = likeliest(naming, genes);
  naming.hasSureGene = isSure;
  if (isSure) for (const gene of genes) gene.isAccounted = true;
}

function giveWithin(statement: NamedStatement, genes: Term[], isOnlyOurs: boolean): void {
  const { namings } = statement;
  const dealt = deal(genes, statement);
  const leadsAll = genes.at(-1)!.start < namings[0]!.terms[0]!.start;
  for (const [index, naming] of namings.entries()) {
    if (dealt) give(naming, dealt[index]!);
    else if (isOnlyOurs || leadsAll) give(naming, genes);
    else naming.gene = likeliest(naming, genes);
  }
}

/**
 * A variant takes the gene of its own statement, or else of the heading above it. Where several
 * genes are named, any other layout leaves a guess that is not sure.
 */
export function assignGenes(statements: NamedStatement[], isBare: boolean): void {
  const isOnlyOurs = statements.every(({ terms }) => terms.filter(isGene).every(isOurs));
  let heading: Term[] = [];
  let isHeadingUsed = false;
  let latest: Term | undefined;

  for (const statement of statements) {
    const { terms, namings } = statement;
    const genes = terms.filter(isGene);
    if (isOnlyOurs) for (const gene of genes) gene.isAccounted = true;

    if (namings.length === 0) {
      if (genes.length === 0) continue;
      // A symbol and its transcript on two lines are one heading.
      const joined = [...heading, ...genes];
      heading =
        !isHeadingUsed && joined.length <= LONGEST_HEADING && areOfOneSide(joined) ? joined : genes;
      isHeadingUsed = false;
    } else if (genes.length > 0) {
      giveWithin(statement, genes, isOnlyOurs);
      if (!areOfOneSide([...heading, ...genes])) heading = [];
      for (const gene of heading) gene.isAccounted ||= gene.kind === 'gene';
      isHeadingUsed = true;
    } else {
      for (const naming of namings.filter(({ gene }) => !gene)) {
        if (heading.length > 0) give(naming, heading);
        else
          Object.assign(naming, { gene: latest, hasSureGene: isOnlyOurs || (isBare && !latest) });
      }
      isHeadingUsed = true;
    }
    latest = genes.at(-1) ?? latest;
  }
}
