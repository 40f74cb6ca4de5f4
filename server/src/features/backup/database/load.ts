import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { OperatorError } from '../../../platform/config/operator-error';
import { migrate, takeTurn } from '../../../platform/db/data-source';
import { UnusableBackup, type Manifest } from '../format/archive';
import type { Loader } from '../format/read-archive';
import { MIGRATIONS_TABLE, quoted, switchesOf, tablesOf, type Table } from './catalog';

function insertInto({ name, columns }: Table, order: string[]): string {
  const typeOf = (column: string) => columns.find((known) => known.name === column)?.type;
  const values = order.map((column, at) => `(r ->> ${at})::${typeOf(column)}`);
  return `INSERT INTO ${quoted(name)} (${order.map(quoted).join(', ')}) OVERRIDING SYSTEM VALUE
    SELECT ${values.join(', ')} FROM jsonb_array_elements($1::jsonb) AS r`;
}

function checkFit(tables: Table[], manifest: Manifest): void {
  const ours = tables.flatMap(({ name, columns }) => columns.map((c) => `${name}.${c.name}`));
  const theirs = Object.entries(manifest.tables).flatMap(([name, columns]) =>
    columns.map((column) => `${name}.${column}`),
  );
  if (isDeepStrictEqual(new Set(ours), new Set(theirs))) return;
  const odd = [...theirs, ...ours].find((name) => ours.includes(name) !== theirs.includes(name));
  throw new UnusableBackup(`does not fit the tables that its migrations make: see ${odd}.`);
}

/** Migrates an empty database to the backup's level, lets `read` fill it, and migrates on. */
export async function loadDatabase(
  transaction: EntityManager,
  manifest: Manifest,
  read: (insert: Loader['rows']) => Promise<unknown>,
): Promise<void> {
  await takeTurn(transaction, 'migrations');
  if ((await tablesOf(transaction)).length > 0) {
    throw new OperatorError(
      'The database is not empty. Restore into a new DATA_DIR or database, before the site first starts on it.',
    );
  }
  await migrate(transaction, manifest.migrations);
  const tables = (await tablesOf(transaction)).filter(({ name }) => name !== MIGRATIONS_TABLE);
  checkFit(tables, manifest);
  const names = tables.map(({ name }) => quoted(name)).join(', ');
  const inserts = new Map(
    tables.map((table) => [table.name, insertInto(table, manifest.tables[table.name] ?? [])]),
  );

  const switches = await switchesOf(transaction);
  for (const { off } of switches) await transaction.query(off);
  await transaction.query(`TRUNCATE ${names}`); // A migration may have added rows.
  await read(async (table, json) => {
    const insert = inserts.get(table);
    if (!insert) throw new UnusableBackup('is damaged: it has rows of an unknown table.');
    await transaction.query(insert, [json]);
  });
  for (const { on } of switches) await transaction.query(on);
  for (const [name, value] of Object.entries(manifest.sequences)) {
    if (name.startsWith(`${MIGRATIONS_TABLE}_`)) continue;
    await transaction.query('SELECT setval($1, $2)', [quoted(name), value]);
  }

  await migrate(transaction);
  await transaction.query('ANALYZE');
}
