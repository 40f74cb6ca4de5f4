import type { EntityManager } from 'typeorm';
import { announcePublishable } from '../../platform/events/event-bus';
import { GeneVariantRecord } from './gene-variant.entity';
import { recordRevisions, type Author, type Write } from './history/revisions';

/** Small enough that the embedded database, which runs on our thread, does not hold it for long. */
const BATCH = 2000;

/** Every record, held against other writers until the transaction ends. Readers go on. */
export async function lockAll(transaction: EntityManager): Promise<GeneVariantRecord[]> {
  await transaction.query('LOCK TABLE gene_variants IN EXCLUSIVE MODE');
  return readAll(transaction);
}

export function readAll(db: EntityManager): Promise<GeneVariantRecord[]> {
  return db.find(GeneVariantRecord, { order: { createdAt: 'ASC', id: 'ASC' } });
}

/** Writes thousands of records with their history in a few statements, and announces them once. */
export async function saveAll(
  transaction: EntityManager,
  author: Author,
  writes: Write[],
): Promise<void> {
  if (writes.length === 0) return;
  const { columns } = transaction.dataSource.getMetadata(GeneVariantRecord);
  const names = columns.map(({ databaseName }) => databaseName).join();
  const fields = columns.map(({ propertyName }) => `"${propertyName}"`);
  const types = columns.map(
    ({ type, isArray }, at) => `${fields[at]} ${String(type)}${isArray ? '[]' : ''}`,
  );
  const given = `json_to_recordset($1) AS given(${types.join()})`;
  const values = fields.map((field) => `given.${field}`).join();
  const insert = `INSERT INTO gene_variants (${names}) SELECT ${values} FROM ${given}`;
  const update = `UPDATE gene_variants SET (${names}) = (${values}) FROM ${given} WHERE gene_variants.id = given.id`;

  async function run(sql: string, some: Write[]): Promise<void> {
    for (let at = 0; at < some.length; at += BATCH) {
      const batch = some.slice(at, at + BATCH);
      await transaction.query(sql, [JSON.stringify(batch.map(({ after }) => after))]);
      await recordRevisions(transaction, author, batch);
    }
  }
  await run(
    insert,
    writes.filter(({ before }) => !before),
  );
  await run(
    update,
    writes.filter(({ before }) => before),
  );
  const published = writes.some(({ before, after }) => after.published || before?.published);
  await announcePublishable(transaction, 'GENE_VARIANT', null, { published });
}
