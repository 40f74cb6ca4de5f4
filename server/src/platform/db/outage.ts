import { setTimeout as pause } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import { SECOND } from '../clock';

export function isReachable(db: EntityManager): Promise<boolean> {
  return db.query('SELECT 1').then(Boolean, () => false);
}

/**
 * If a read fails, waits until the database answers and tries once more. For subscriptions, which
 * an error ends for good, and which must outlive a restart of PostgreSQL.
 */
export async function outlastOutage<Result>(
  db: EntityManager,
  read: () => Promise<Result>,
  isWanted: () => boolean,
): Promise<Result> {
  try {
    return await read();
  } catch {
    while (isWanted() && !(await isReachable(db))) await pause(SECOND);
    return read();
  }
}
