import type { EntityManager } from 'typeorm';
import type { StarterSet } from '../../../platform/db/starter-sets';
import { FieldChange } from '../../../platform/graphql/revision';
import { GeneVariantRecord } from '../gene-variant.entity';
import { variantHistory } from '../history/revisions';
import { insertChanges, shownRecords, verdictOf, type Change } from './class-changes';

/** Oldest first, found by undoing its revisions one by one. */
async function earlierChanges(db: EntityManager, record: GeneVariantRecord): Promise<Change[]> {
  const revisions = await variantHistory
    .of(db, record.id)
    .orderBy('revision.position', 'DESC')
    .getMany();
  const states: GeneVariantRecord[] = [];
  let state: GeneVariantRecord | null = record;
  for (const { createdAt, data } of revisions) {
    const { changes, version } = data as { changes: FieldChange[]; version: number };
    states.unshift({ ...state, updatedAt: createdAt });
    const undone = changes.map(({ field, before }) => [
      field,
      field === 'published' ? before === 'true' : before,
    ]);
    state = version > 1 ? { ...state, ...(Object.fromEntries(undone) as object) } : null;
    if (!state) break;
  }
  if (state) states.unshift({ ...state, updatedAt: record.createdAt });

  const shown = states.filter(
    ({ published, cdnaChange }) => published && cdnaChange === record.cdnaChange,
  );
  const changes: Change[] = [];
  for (const one of shown) {
    const last = changes.at(-1);
    // The source as it was last worded: an earlier wording may have named someone.
    if (last?.pathogenicity === one.pathogenicity) Object.assign(last, verdictOf(one));
    else
      changes.push({
        ...verdictOf(one),
        createdAt: one.updatedAt,
        previous: last?.pathogenicity ?? null,
        isTold: true,
      });
  }
  return changes;
}

/** For the variants of a site that is older than this history. */
export const classHistoryFromRevisions: StarterSet = {
  name: 'class-history-1',
  async load(transaction) {
    const unnoted = await transaction.query<{ name: string }[]>(
      'SELECT cdna_change AS name FROM gene_variants EXCEPT SELECT cdna_change FROM class_changes',
    );
    for (const record of (
      await shownRecords(
        transaction,
        unnoted.map(({ name }) => name),
      )
    ).values()) {
      await insertChanges(transaction, await earlierChanges(transaction, record));
    }
  },
};
