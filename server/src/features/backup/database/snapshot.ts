import { randomBytes } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { OperatorError } from '../../../platform/config/operator-error';
import { holdingShared, withSession } from '../../../platform/db/session';
import { holdingRemovals } from '../../../platform/storage/removal-hold';
import type { Manifest } from '../format/archive';
import type { Contents } from '../format/write-archive';
import { MIGRATIONS_TABLE, quoted, sequencesOf, tablesOf } from './catalog';

const BATCH = 1000;

/** The whole files that the database says are in storage. */
export type ListFiles = (db: EntityManager) => Promise<{ key: string; size: number }[]>;

export interface Snapshot extends Pick<Manifest, 'migrations' | 'tables' | 'sequences'> {
  batches: Contents['batches'];
  files: Awaited<ReturnType<ListFiles>>;
}

/** Text is the one form that keeps every type exactly, and that every version reads. */
async function declareCursors(
  transaction: EntityManager,
  cursorOf: (table: string) => string,
): Promise<Manifest['tables']> {
  const found = await tablesOf(transaction);
  if (!found.some(({ name }) => name === MIGRATIONS_TABLE)) {
    throw new OperatorError('The database holds no site, so there is nothing to back up.');
  }
  await transaction.query(
    `SET LOCAL DateStyle = ISO; SET LOCAL TimeZone = UTC; SET LOCAL IntervalStyle = postgres;
     SET LOCAL extra_float_digits = 3`,
  );
  const tables: Manifest['tables'] = {};
  for (const { name, columns } of found.filter(({ name }) => name !== MIGRATIONS_TABLE)) {
    const names = columns.map((column) => column.name);
    const values = names.map((column) => `${quoted(column)}::text`);
    await transaction.query(
      `DECLARE ${cursorOf(name)} NO SCROLL CURSOR WITH HOLD FOR
       SELECT ${values.join(', ')} FROM ${quoted(name)}`,
    );
    tables[name] = names;
  }
  return tables;
}

/**
 * Every table and file as of one instant. The cursors outlive their transaction, in the database's
 * temporary files, so a slow download holds up neither a migration nor the embedded database.
 */
export function withSnapshot<Result>(
  db: EntityManager,
  listFiles: ListFiles,
  use: (snapshot: Snapshot) => Promise<Result>,
): Promise<Result> {
  const id = randomBytes(4).toString('hex');
  const cursorOf = (table: string): string => quoted(`${id} ${table}`);

  async function describe(transaction: EntityManager): Promise<Omit<Snapshot, 'batches'>> {
    const tables = await declareCursors(transaction, cursorOf);
    const applied = await transaction.query<{ name: string }[]>(
      `SELECT name FROM ${MIGRATIONS_TABLE} ORDER BY id`,
    );
    return {
      tables,
      migrations: applied.map(({ name }) => name),
      sequences: await sequencesOf(transaction),
      files: await listFiles(transaction),
    };
  }

  async function* batchesOf(session: EntityManager, tables: string[]): Snapshot['batches'] {
    for (const table of tables) {
      for (;;) {
        const rows = await session.query<object[]>(`FETCH ${BATCH} FROM ${cursorOf(table)}`);
        if (rows.length === 0) break;
        yield { table, rows: rows.map((row) => JSON.stringify(Object.values(row))) };
      }
    }
  }

  return withSession(db, (session) =>
    holdingRemovals(session, async () => {
      const snapshot = await holdingShared(session, 'migrations', () =>
        session.transaction('REPEATABLE READ', describe),
      );
      const tables = Object.keys(snapshot.tables);
      try {
        return await use({ ...snapshot, batches: batchesOf(session, tables) });
      } finally {
        await session.query(tables.map((table) => `CLOSE ${cursorOf(table)}`).join(';'));
      }
    }),
  );
}
