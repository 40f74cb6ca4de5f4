import { closeSync, mkdirSync, openSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { OperatorError, reasonOf } from '../config/operator-error';

export class FolderInUse extends OperatorError {}

/** Where the lock's holder says how `backup` can reach it. */
export const backupDoorFile = (folder: string): string => join(folder, 'backup-door.json');

/**
 * Two processes on one embedded database silently lose rows. The lock is the operating system's,
 * which lets go when its holder dies, so a crash leaves nothing stale. Returns the unlock.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  // Loaded here, so that a site on PostgreSQL runs on platforms with no build of this addon.
  const { tryLock } = await import('fs-native-extensions');

  let file: number;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    file = openSync(join(folder, 'lock'), 'a');
  } catch (error) {
    throw new OperatorError(`The data folder ${folder} cannot be used: ${reasonOf(error)}.`);
  }

  if (!tryLock(file)) {
    closeSync(file);
    throw new FolderInUse(
      `The data folder ${folder} is in use by another kcnv2-site process. Stop it first, or set another DATA_DIR.`,
    );
  }
  rmSync(backupDoorFile(folder), { force: true }); // A crash leaves one.
  return () => closeSync(file);
}
