import type { EntityManager } from 'typeorm';
import { holdingShared, isHeld } from '../db/session';

const HOLD = 'file removals';

/** Keeps the files that a backup has listed, on every instance. The hold ends with its process. */
export function holdingRemovals<Result>(
  session: EntityManager,
  use: () => Promise<Result>,
): Promise<Result> {
  return holdingShared(session, HOLD, use);
}

/**
 * Ask once the file has left the database's list. If the answer is no, any backup that starts
 * later does not list it; if yes, leave the file for a later sweep.
 */
export function areRemovalsHeld(db: EntityManager): Promise<boolean> {
  return isHeld(db, HOLD);
}
