// Newly known bases can shift a normalised name, and a look-up finds only the shifted one.
import type { EntityManager } from 'typeorm';
import { nextVersion } from '../../../platform/db/records';
import { checkName, type GeneReference } from '../../../shared/genetics';
import type { FieldChange } from '../../../shared/variant-import';
import { followingShift } from '../following';
import type { GeneVariantRecord } from '../gene-variant.entity';
import { changesBetween, variantHistory, type Write } from '../history/revisions';
import { storedName } from '../stored-name';
import type { GeneReferenceEffect } from './reference.types';

type FormerNames = Map<string, Partial<GeneVariantRecord>>;

export interface Renaming {
  writes: Write[];
  effect: GeneReferenceEffect;
}

/** What the change of reference made at that time took from each record that still bears its name. */
export async function namesBefore(
  db: EntityManager,
  createdAt: Date,
  variants: GeneVariantRecord[],
): Promise<FormerNames> {
  const revisions = await variantHistory
    .query(db)
    .andWhere({ action: 'REFERENCE', createdAt })
    .getMany();
  const changesOf = new Map(
    revisions.map(({ recordId, data }) => [recordId, (data as { changes: FieldChange[] }).changes]),
  );
  return new Map(
    variants.map((variant) => {
      const standing = (changesOf.get(variant.id) ?? []).filter(
        ({ field, after }) => variant[field] === after,
      );
      const undone = standing.some(({ field }) => field === 'cdnaChange') ? standing : [];
      return [variant.id, Object.fromEntries(undone.map(({ field, before }) => [field, before]))];
    }),
  );
}

export function renameAll(
  variants: GeneVariantRecord[],
  old: GeneReference,
  reference: GeneReference,
  now: Date,
  former?: FormerNames,
): Renaming {
  const misfits: string[] = [];
  const writes: Write[] = [];
  for (const before of variants) {
    const after = { ...before, ...former?.get(before.id) };
    const check = checkName(after.cdnaChange, reference);
    if (check.status === 'invalid' && checkName(after.cdnaChange, old).status !== 'invalid') {
      misfits.push(after.cdnaChange);
    } else if (storedName(check) !== after.cdnaChange) {
      Object.assign(after, followingShift(after, checkName(after.cdnaChange, old), check));
      after.nameAsPublished ??= after.cdnaChange;
      after.cdnaChange = storedName(check);
      after.transcriptReference = reference.transcript;
    }
    if (changesBetween(before, after).length > 0) {
      writes.push({ before, after: { ...after, ...nextVersion(before, null, now) } });
    }
  }
  const { transcript } = reference;
  return { writes, effect: { transcript, warnings: [], renamedCount: writes.length, misfits } };
}
