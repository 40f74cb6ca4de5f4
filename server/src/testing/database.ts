import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';
import { Client } from 'pg';
import { embeddedDriver, EXTENSIONS } from '../platform/db/embedded';

const serverUrl = process.env.TEST_DATABASE_URL;

/** For what only a real server can show: PGlite has one connection, so nothing races on it. */
export const onPostgres = Boolean(serverUrl);

async function onServer(sql) {
  const client = new Client(serverUrl);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** An empty database: on the server that TEST_DATABASE_URL names, or else in memory. */
export async function createDatabase() {
  if (!serverUrl) {
    const loadDataDir = new Blob([await readFile(process.env.TEST_SNAPSHOT)]);
    return {
      driver: embeddedDriver(await PGlite.create({ loadDataDir, ...EXTENSIONS })),
      drop: async () => {},
    };
  }
  const name = `test_${randomBytes(8).toString('hex')}`;
  await onServer(`CREATE DATABASE ${name}`);
  return {
    url: Object.assign(new URL(serverUrl), { pathname: name }).href,
    drop: () => onServer(`DROP DATABASE ${name} WITH (FORCE)`),
  };
}

/** One statement, so that foreign keys need no order; far quicker than TRUNCATE on few rows. */
export async function emptyTables(db) {
  const tables = await db.query(
    `SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'migrations'`,
  );
  const deletions = tables.map(({ tablename }, at) => `d${at} AS (DELETE FROM ${tablename})`);
  await db.query(`WITH ${deletions.join(', ')} SELECT`);
  // A trigger has just noted that the published variants are gone.
  await db.query('DELETE FROM gene_variant_withdrawals');
}
