import type { Context } from '../../../platform/access/context';
import { lockById, nextVersion } from '../../../platform/db/records';
import { announcePublishable } from '../../../platform/events/event-bus';
import { InputError } from '../../../platform/validation';
import { checkIsOnlyRecord } from '../duplicates';
import type { GeneReferences } from '../gene-references';
import { GeneVariantRecord } from '../gene-variant.entity';
import { columnsOf } from '../stored-name';
import { authorOf, recordRevisions, variantHistory } from './revisions';

/** Undoes every change after a revision. History keeps values as text, which is how a form gives them. */
export function revertVariant(
  ctx: Context,
  references: GeneReferences,
  revisionId: string,
  isAnotherRecord: boolean,
  now: Date,
): Promise<GeneVariantRecord> {
  return ctx.db.transaction(async (transaction) => {
    const revision = await variantHistory.find(transaction, revisionId);
    if (!revision) throw new InputError({ code: 'NOT_FOUND' });
    const before = await lockById(transaction, GeneVariantRecord, revision.recordId);
    const later = await variantHistory
      .of(transaction, before.id)
      .andWhere('revision.position > :position', { position: revision.position })
      .orderBy('revision.position', 'DESC')
      .getMany();
    const changes = (later as (typeof revision)[]).flatMap(({ data }) => data.changes);
    const undone = Object.fromEntries(changes.map((change) => [change.field, change.before]));

    const values = columnsOf({ ...before, ...undone }, await references.current(transaction));
    if (values.cdnaChange !== before.cdnaChange && !isAnotherRecord)
      await checkIsOnlyRecord(transaction, values.cdnaChange);
    const columns = { ...values, ...nextVersion(before, null, now) };
    await transaction.update(GeneVariantRecord, before.id, columns);
    const after = { ...before, ...columns };
    await recordRevisions(transaction, authorOf(ctx, 'REVERT'), [{ before, after }]);
    await announcePublishable(transaction, 'GENE_VARIANT', before.id, before, after);
    return after;
  });
}
