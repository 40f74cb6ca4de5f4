import type { EntityManager } from 'typeorm';

/**
 * A handle that stays on one connection, for cursors and locks that outlive a transaction. The
 * embedded database has only one, so there it is the usual handle, and others get their turns.
 */
export async function withSession<Result>(
  db: EntityManager,
  use: (session: EntityManager) => Promise<Result>,
): Promise<Result> {
  const { options } = db.dataSource;
  if (!('url' in options && options.url)) return use(db);
  const runner = db.dataSource.createQueryRunner();
  try {
    return await use(runner.manager);
  } finally {
    await runner.release();
  }
}

/** Any number may hold a name at once. Meanwhile `takeTurn` waits for it. */
export async function holdingShared<Result>(
  session: EntityManager,
  name: string,
  use: () => Promise<Result>,
): Promise<Result> {
  await session.query('SELECT pg_advisory_lock_shared(hashtext($1))', [name]);
  try {
    return await use();
  } finally {
    await session.query('SELECT pg_advisory_unlock_shared(hashtext($1))', [name]);
  }
}

/** For work that must take turns across instances, and is too slow for a transaction. */
export async function holdingAlone(
  session: EntityManager,
  name: string,
  use: () => Promise<void>,
): Promise<void> {
  await session.query('SELECT pg_advisory_lock(hashtext($1))', [name]);
  await use().finally(() => session.query('SELECT pg_advisory_unlock(hashtext($1))', [name]));
}

/** Looks rather than tries, as a connection is always granted a lock that it holds itself. */
export async function isHeld(db: EntityManager, name: string): Promise<boolean> {
  const holders = await db.query<unknown[]>(
    `SELECT 1 FROM pg_locks l JOIN pg_database d ON d.oid = l.database
     WHERE locktype = 'advisory' AND objid = hashtext($1)::oid AND datname = current_database()`,
    [name],
  );
  return holders.length > 0;
}
