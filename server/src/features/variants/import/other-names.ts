// A row may name its variant several times. If the names disagree, one of them holds a slip.
import { checkName, type GeneReference, type NameCheck } from '../../../shared/genetics';
import { derivedFields } from '../stored-name';
import type { Stated } from './cells';
import { excerpt, type Remark, type SourceRow } from './source';
import { labelOf } from './words';

/** Conventions place one deletion or insertion anywhere along a repeat, or on the base before it. */
const SHIFT = 50;

function isElsewhere(place: string, check: NameCheck, reference: GeneReference): boolean {
  const given = /\d{5,}/.exec(place.replace(/^N[A-Z]_[\d.]+/, '').replace(/[,. ](?=\d{3})/g, ''));
  const own = /g\.(\d+)/.exec(check.genomic ?? '');
  if (!given || !own || /^(?:NG_|LRG)/.test(place)) return false;
  if (!check.vcf || check.vcf.ref.length !== 1 || check.vcf.alt.length !== 1) {
    return Math.abs(Number(given[0]) - Number(own[1])) > SHIFT + (check.vcf?.ref.length ?? 0);
  }
  // Through the engine, as the place may be on another assembly.
  const { ref, alt } = check.vcf;
  const sequence =
    /^(?:chr\w+|NC_[\d.]+|\d\d?)(?=:)/i.exec(place)?.[0] ?? `chr${check.vcf.chromosome}`;
  return checkName(`${sequence}:g.${given[0]}${ref}>${alt}`, reference).cdna !== check.cdna;
}

export function disagreements(
  { genomicName, asides = [] }: SourceRow,
  stated: Stated,
  check: NameCheck,
  reference: GeneReference,
): Remark[] {
  if (!check.cdna) return [];
  function against(written: string | null | undefined, mayBePlace = false): Remark[] {
    if (!written) return [];
    const { status, cdna, problems, otherGene } = checkName(written, reference);
    const values = { written: excerpt(written.replaceAll('\t', ' ')), name: cdna };
    if (cdna && status !== 'invalid') {
      return cdna === check.cdna ? [] : [{ id: 'import.row.otherName', values }];
    }
    const misfits = otherGene || problems.some(({ code }) => code === 'WRONG_BASES');
    const isOff = misfits || (mayBePlace && isElsewhere(written, check, reference));
    return isOff ? [{ id: 'import.row.unfitName', values }] : [];
  }

  const derived = derivedFields(check);
  const bases = (['wildTypeSequence', 'mutantSequence'] as const).filter((field) => {
    const isSingle = check.cdna!.includes('>') && /^[ACGT]$/i.test(stated[field] ?? '');
    return isSingle && stated[field]!.toUpperCase() !== derived[field];
  });
  return [
    ...against(genomicName),
    ...against(stated.genomicPosition, true),
    ...against(stated.nameAsPublished),
    ...asides.flatMap(({ name }) => against(name)),
    ...bases.map((field) => ({ id: 'import.row.misfit', labels: { field: labelOf(field) } })),
  ];
}
