import { readFile } from 'node:fs/promises';
import { Entity, PrimaryColumn, type EntityManager } from 'typeorm';
import { packagePath } from '../paths';
import { takeTurn } from './data-source';
import { Timestamp } from './records';

/**
 * Content that a site starts with. A set is loaded once, by name, so what an admin deletes stays
 * deleted. To ship more, add a set under a new name.
 */
export interface StarterSet {
  /** Null for one that runs at every start, and keeps its own record of what it has loaded. */
  name: string | null;
  load(transaction: EntityManager, now: Date): Promise<unknown>;
}

@Entity('starter_sets')
export class LoadedStarterSet {
  @PrimaryColumn('text') name!: string;
  @Timestamp() loadedAt!: Date;
}

export async function readStarterFile<Content>(name: string): Promise<Content> {
  return JSON.parse(await readFile(packagePath('server/starter', name), 'utf8')) as Content;
}

/** Lists show the newest first, so a file's order is kept by dating each row a moment earlier. */
export function inFileOrder(now: Date, index: number): Date {
  return new Date(now.getTime() - index);
}

export async function loadStarterSets(
  db: EntityManager,
  sets: StarterSet[],
  now: Date,
): Promise<void> {
  await db.transaction(async (transaction) => {
    await takeTurn(transaction, 'starter sets');
    for (const set of sets) {
      const { name } = set;
      if (name && (await transaction.existsBy(LoadedStarterSet, { name }))) continue;
      await set.load(transaction, now);
      if (name) await transaction.insert(LoadedStarterSet, { name, loadedAt: now });
    }
  });
}
