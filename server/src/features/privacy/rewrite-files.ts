// PostgreSQL only marks a row as deleted. Its words stay in the files of its table and indexes, in
// the planner's statistics and in the write-ahead log, until something happens to overwrite them.
import { setTimeout as pause } from 'node:timers/promises';
import { escapeIdentifier as quoted } from 'pg';
import type { EntityManager } from 'typeorm';
import { HOUR, SECOND } from '../../platform/clock';
import { withSession } from '../../platform/db/session';
import type { Platform } from '../../platform/feature';
import type { Job } from '../../platform/jobs/jobs';
import type { Log } from '../../platform/log';
import { RetractionRecord } from '../../platform/privacy/retraction.entity';
import { tablesOf } from '../backup';

const ATTEMPTS = 10;

/** The statistics quote common values. */
async function renewStatistics(session: EntityManager, table: string): Promise<void> {
  await session.query(`ANALYZE ${table}`);
  // Those of a table that is now empty are left as they were. Giving a column its type drops them.
  const stale = await session.query<{ retype: string }[]>(
    `SELECT format('ALTER TABLE %s ALTER %I TYPE %s', c.oid::regclass, a.attname, format_type(atttypid, atttypmod))
       || coalesce(' COLLATE ' || nullif(attcollation, 0)::regcollation, '') AS retype
     FROM pg_class c JOIN pg_attribute a ON attrelid = c.oid
     JOIN pg_stats s ON (schemaname, tablename, s.attname) = (current_schema(), relname, a.attname)
     WHERE c.oid = $1::regclass AND reltuples = 0 AND attlen = -1`,
    [table],
  );
  for (const { retype } of stale) await session.query(retype);
}

/** A rewrite keeps what an older transaction may still read, so it is checked. */
async function rewrite(session: EntityManager, table: string, deletedBy: string): Promise<void> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    // Even with no wait: the embedded database never yields to requests by itself.
    await pause(attempt && SECOND);
    await session.query(`VACUUM FULL ${table}`);
    const [{ isClean }] = await session.query<[{ isClean: boolean }]>(
      `SELECT age(relfrozenxid) < age($2::xid) AS "isClean" FROM pg_class WHERE oid = $1::regclass`,
      [table, deletedBy],
    );
    if (isClean) return;
  }
  throw new Error(
    `Erased rows are still in ${table}. An old transaction or a replica holds them, or the site does not own its database.`,
  );
}

/** Every table, so that none is forgotten. Each is locked only while it is being copied. */
async function rewriteTables(session: EntityManager, stopping: AbortSignal): Promise<void> {
  const tables = (await tablesOf(session)).map(({ name }) => quoted(name));
  // While it waits for a table, every request for that table waits behind it.
  await session.query(`SET lock_timeout = '2s'`);
  try {
    for (const table of tables) await renewStatistics(session, table);
    const [{ xid }] = await session.query<[{ xid: string }]>(
      'SELECT pg_current_xact_id()::xid::text AS xid',
    );
    for (const table of [...tables, 'pg_catalog.pg_statistic']) {
      stopping.throwIfAborted();
      await rewrite(session, table, xid);
    }
  } finally {
    await session.query('RESET lock_timeout');
  }
}

async function startNewLogFile(db: EntityManager): Promise<void> {
  await db.query('SELECT pg_switch_wal()');
  await db.query('CHECKPOINT');
}

/** A used file may be kept for another turn. Leaving a file fills the rest of it with zeros. */
async function overwriteLog(db: EntityManager, stopping: AbortSignal): Promise<void> {
  await startNewLogFile(db);
  const waiting = await db.query<unknown[]>(
    'SELECT name FROM pg_ls_waldir() WHERE name >= pg_walfile_name(pg_current_wal_insert_lsn())',
  );
  for (let left = waiting.length; left > 0; left--) {
    stopping.throwIfAborted();
    await startNewLogFile(db);
  }
}

/** The write-ahead log is a superuser's to manage, but two settings make a server drop it itself. */
async function clearLog(db: EntityManager, log: Log, stopping: AbortSignal): Promise<void> {
  const [{ isOurs, isKept }] = await db.query<[{ isOurs: boolean; isKept: boolean }]>(
    `SELECT current_setting('is_superuser')::boolean AS "isOurs",
       current_setting('wal_recycle')::boolean OR current_setting('archive_timeout') = '0' AS "isKept"`,
  );
  if (isOurs) await overwriteLog(db, stopping);
  else if (isKept) {
    log.warn(
      'Erased data stays in PostgreSQL’s write-ahead log. Set wal_recycle = off and archive_timeout = 1h there.',
    );
  }
}

export const rewriteFiles = ({ log }: Platform): Job => ({
  name: 'clear erased data from the files',
  // Four chances within the day that the privacy policy promises.
  every: 6 * HOUR,
  async run(db, stopping) {
    const erasures = await db.findBy(RetractionRecord, { awaitsRewrite: true });
    if (erasures.length === 0) return;
    await withSession(db, (session) => rewriteTables(session, stopping));
    await clearLog(db, log, stopping);
    await db.query('UPDATE retractions SET awaits_rewrite = false WHERE id = ANY($1)', [
      erasures.map(({ id }) => id),
    ]);
  },
});
