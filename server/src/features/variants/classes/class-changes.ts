import { Any, type EntityManager } from 'typeorm';
import { takeTurn } from '../../../platform/db/data-source';
import { currentTranscript } from '../gene-references';
import { GeneVariantRecord } from '../gene-variant.entity';
import { byNewestClass, isOnOurTranscript } from '../library/matching';
import { ClassChangeRecord } from './class-change.entity';

export type Change = Omit<ClassChangeRecord, 'id' | 'position'>;

/** For each of these names, the published record whose class a look-up gives. */
export async function shownRecords(
  db: EntityManager,
  names: string[],
): Promise<Map<string, GeneVariantRecord>> {
  const transcript = await currentTranscript(db);
  const records = await db.findBy(GeneVariantRecord, { cdnaChange: Any(names), published: true });
  const newestLast = records
    .filter((record) => isOnOurTranscript(record, { transcript }))
    .sort(byNewestClass)
    .reverse();
  return new Map(newestLast.map((record) => [record.cdnaChange, record]));
}

export const verdictOf = (record: GeneVariantRecord) => ({
  variantId: record.id,
  cdnaChange: record.cdnaChange,
  pathogenicity: record.pathogenicity,
  sourceType: record.sourceType,
  sourceReference: record.sourceReference,
  classifiedAsOf: record.classifiedAsOf ?? record.classSeenOn,
});

export async function insertChanges(transaction: EntityManager, changes: Change[]): Promise<void> {
  if (changes.length === 0) return;
  await transaction.query(
    `INSERT INTO class_changes (created_at, variant_id, cdna_change, previous, pathogenicity, source_type, source_reference, classified_as_of, is_told)
     SELECT * FROM json_to_recordset($1) AS given("createdAt" timestamptz, "variantId" uuid, "cdnaChange" text, previous text,
       pathogenicity text, "sourceType" text, "sourceReference" text, "classifiedAsOf" text, "isTold" boolean)`,
    [JSON.stringify(changes)],
  );
}

/** Takes out the changes that meet `condition`, and joins up what is left of each name's history. */
export async function forgetChanges(
  transaction: EntityManager,
  condition: string,
  values: unknown[],
): Promise<void> {
  await takeTurn(transaction, 'variant classes');
  const [{ names }] = await transaction.query<[{ names: string[] | null }]>(
    `WITH gone AS (DELETE FROM class_changes WHERE ${condition} RETURNING cdna_change)
     SELECT array_agg(cdna_change) AS names FROM gone`,
    values,
  );
  if (!names) return;
  await transaction.query(
    `UPDATE class_changes SET previous = (
       SELECT pathogenicity FROM class_changes earlier
       WHERE earlier.cdna_change = class_changes.cdna_change AND earlier.position < class_changes.position
       ORDER BY position DESC LIMIT 1)
     WHERE cdna_change = ANY($1)`,
    [names],
  );
  await transaction.query(
    'DELETE FROM class_changes WHERE cdna_change = ANY($1) AND previous = pathogenicity',
    [names],
  );
}

/** Of a name in use, by a record that bore it in error. Until then, undoing the rename finds them. */
const MISNAMED = `cdna_change = ANY($1) AND EXISTS (
  SELECT FROM gene_variants WHERE id = variant_id AND cdna_change <> class_changes.cdna_change)`;

/**
 * Called after every write, with the records as they were and are. It compares what readers now get
 * with what they last got, so one change is noted once, however it was made.
 */
export async function noteClasses(
  transaction: EntityManager,
  touched: GeneVariantRecord[],
  at: Date,
): Promise<void> {
  const names = touched.flatMap(({ published, cdnaChange }) => (published ? cdnaChange : []));
  if (names.length === 0) return;
  await takeTurn(transaction, 'variant classes');
  const shown = await shownRecords(transaction, names);
  await forgetChanges(transaction, MISNAMED, [[...shown.keys()]]);
  const known = await transaction.find(ClassChangeRecord, {
    where: { cdnaChange: Any(names) },
    order: { position: 'ASC' },
  });
  const lastOf = new Map(known.map((change) => [change.cdnaChange, change]));

  const changes: Change[] = [];
  for (const record of shown.values()) {
    const [last, verdict] = [lastOf.get(record.cdnaChange), verdictOf(record)];
    if (last?.pathogenicity !== verdict.pathogenicity) {
      changes.push({
        ...verdict,
        createdAt: at,
        previous: last?.pathogenicity ?? null,
        isTold: false,
      });
    } else if (isReworded(last, verdict))
      await transaction.update(ClassChangeRecord, last.id, verdict);
  }
  await insertChanges(transaction, changes);
}

/** The same verdict with its source corrected. The old words may have named someone. */
const isReworded = (last: Change, now: ReturnType<typeof verdictOf>): boolean =>
  last.variantId === now.variantId &&
  (last.sourceType !== now.sourceType ||
    last.sourceReference !== now.sourceReference ||
    (!last.classifiedAsOf && !!now.classifiedAsOf));
