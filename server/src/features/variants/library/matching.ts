import type { EntityManager } from 'typeorm';
import {
  checkName,
  compareProteinNames,
  type GeneReference,
  type NameCheck,
} from '../../../shared/genetics';
import { GeneVariantRecord } from '../gene-variant.entity';
import { POSITION, RESIDUE } from '../gene-variant.order';

/** A c. name on another transcript counts its positions from somewhere else. */
function isOnOurTranscript(variant: GeneVariantRecord, { transcript }: GeneReference): boolean {
  const accession = /[NX]M_\d+/i.exec(variant.transcriptReference)?.[0].toUpperCase();
  return !accession || accession === transcript.split('.')[0];
}

/** Trusts the prediction over the stored protein name, which may hold a slip. */
function hasProteinChange(
  variant: GeneVariantRecord,
  name: NameCheck,
  reference: GeneReference,
): boolean {
  const predicted = checkName(variant.cdnaChange, reference);
  const known = predicted.protein ? predicted : checkName(variant.proteinChange ?? '', reference);
  // The engine lets a short `fs` agree with a stop, and any lost start with any other.
  if (known.type !== name.type) return false;
  if (name.proteinPosition === 1) return known.protein === name.protein;
  return compareProteinNames(name.protein ?? '', known.protein) === 'agrees';
}

/**
 * The published variants that bear this name. Only its most exact part is used: a DNA change that
 * we lack never falls back on a neighbour with the same protein change or rsID.
 */
export async function findMatches(
  db: EntityManager,
  name: NameCheck,
  reference: GeneReference,
): Promise<GeneVariantRecord[]> {
  if (name.status === 'invalid') return [];
  async function where(key: string, value: unknown): Promise<GeneVariantRecord[]> {
    const variants = await db
      .createQueryBuilder(GeneVariantRecord, 'variant')
      .where(`variant.published AND ${key} = :value`, { value })
      .orderBy(POSITION)
      .addOrderBy('variant.id')
      .getMany();
    return variants.filter((variant) => isOnOurTranscript(variant, reference));
  }

  if (name.cdna) return where('lower(variant.cdna_change)', name.cdna.toLowerCase());
  if (!name.protein) return name.rsId ? where('lower(variant.rs_id)', name.rsId) : [];
  return (await where(RESIDUE, name.proteinPosition)).filter(
    (variant) =>
      (!name.rsId || !variant.rsId || name.rsId === variant.rsId) &&
      hasProteinChange(variant, name, reference),
  );
}
