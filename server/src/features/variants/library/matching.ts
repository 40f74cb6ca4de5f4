import type { EntityManager } from 'typeorm';
import {
  checkName,
  compareProteinNames,
  type GeneReference,
  type NameCheck,
  type VariantType,
} from '../../../shared/genetics';
import { readReport, standardName } from '../../../shared/report';
import { GeneVariantRecord } from '../gene-variant.entity';
import { spellingsOf } from '../gene-variant.filter';
import { POSITION, RESIDUE } from '../gene-variant.order';
import { checkCuratedName } from '../stored-name';
import type { TypedName } from './read-names';

/** A c. name on another transcript counts its positions from somewhere else. */
export function isOnOurTranscript(
  variant: Pick<GeneVariantRecord, 'transcriptReference'>,
  { transcript }: Pick<GeneReference, 'transcript'>,
): boolean {
  const accession = /[NX]M_\d+/i.exec(variant.transcriptReference)?.[0].toUpperCase();
  return !accession || accession === transcript.split('.')[0];
}

/** The kind of change that follows from a record's name, whatever kind was saved with it. */
export function computedType(
  variant: GeneVariantRecord,
  reference: GeneReference,
): VariantType | null {
  if (!isOnOurTranscript(variant, reference)) return null;
  const { status, type } = checkCuratedName(variant.cdnaChange, reference);
  return status === 'invalid' ? null : type;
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
async function findRecords(
  db: EntityManager,
  name: TypedName,
  reference: GeneReference,
): Promise<GeneVariantRecord[]> {
  if (name.otherGene || name.candidates.length > 0) return [];
  async function where(key: string, values: unknown[]): Promise<GeneVariantRecord[]> {
    const variants = await db
      .createQueryBuilder(GeneVariantRecord, 'variant')
      .where(`variant.published AND ${key} = ANY(:values)`, { values })
      .orderBy(POSITION)
      .addOrderBy('variant.id')
      .getMany();
    return variants.filter((variant) => isOnOurTranscript(variant, reference));
  }

  // A name that the engine cannot compute is stored as it was given.
  const standard = standardName(name);
  const spellings = [standard, name.input, name.wholeText].flatMap((it) =>
    it ? spellingsOf(it) : [],
  );
  const stored = await where('lower(variant.cdna_change)', spellings);
  if (!standard || name.cdna) return stored;

  let others: GeneVariantRecord[] = [];
  if (name.inWords?.extent) {
    // Stored in a curator's own words, which may be in another order or language.
    const inWords = await where(`(variant.cdna_change !~ '^[cgp][.]|^N[A-Z]_')`, [true]);
    others = inWords.filter(({ cdnaChange }) => {
      const findings = readReport(cdnaChange, reference)?.findings ?? [];
      return findings.length === 1 && !findings[0]!.otherGene && findings[0]!.written === standard;
    });
  }
  if (standard === name.rsId) others = await where('lower(variant.rs_id)', [standard]);
  if (standard === name.protein) {
    others = (await where(RESIDUE, [name.proteinPosition])).filter(
      (variant) =>
        (!name.rsId || !variant.rsId || name.rsId === variant.rsId) &&
        hasProteinChange(variant, name, reference),
    );
  }
  return [...others, ...stored.filter(({ id }) => !others.some((other) => other.id === id))];
}

export interface Matches {
  /** One record for each variant: that with the newest class. */
  matches: GeneVariantRecord[];
  /** A record that is not shown gives its variant another class. */
  recordsDisagree: boolean;
}

export const byNewestClass = (a: GeneVariantRecord, b: GeneVariantRecord): number =>
  Number(a.pathogenicity === 'NOT_CLASSIFIED') - Number(b.pathogenicity === 'NOT_CLASSIFIED') ||
  (b.classifiedAsOf ?? b.classSeenOn ?? '').localeCompare(
    a.classifiedAsOf ?? a.classSeenOn ?? '',
  ) ||
  b.createdAt.getTime() - a.createdAt.getTime() ||
  b.id.localeCompare(a.id);

export async function findMatches(
  db: EntityManager,
  name: TypedName,
  reference: GeneReference,
): Promise<Matches> {
  const records = await findRecords(db, name, reference);
  const twinsOf = (record: GeneVariantRecord): GeneVariantRecord[] =>
    records.filter(({ cdnaChange }) => cdnaChange === record.cdnaChange).sort(byNewestClass);
  const matches = records.filter((record) => twinsOf(record)[0] === record);
  const recordsDisagree = matches.some((shown) =>
    twinsOf(shown).some(
      ({ pathogenicity }) => ![shown.pathogenicity, 'NOT_CLASSIFIED'].includes(pathogenicity),
    ),
  );
  return { matches, recordsDisagree };
}
