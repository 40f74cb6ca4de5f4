import { readFile, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { checkBackupFile, UnusableBackup } from '../features/backup';
import type { Config } from '../platform/config/config';
import { OperatorError } from '../platform/config/operator-error';
import { LIST_NAME, parseList, RetractionList } from '../platform/privacy/retraction-list';
import type { Retraction } from '../platform/privacy/retraction.entity';
import { folderStorage } from '../platform/storage/storage';

export const listIn = (folder: string): RetractionList =>
  new RetractionList(folderStorage(folder), folder);

async function readNamed(
  path: string,
  askPassphrase: () => Promise<string>,
): Promise<Retraction[]> {
  const found = await stat(path).catch(() => undefined);
  if (!found) throw new OperatorError(`${path} does not exist.`);
  if (found.isDirectory()) {
    const listed = await listIn(path).read();
    if (listed.length === 0) throw new OperatorError(`There is no ${LIST_NAME} in ${path}.`);
    return listed;
  }
  if (path.endsWith('.jsonl')) return parseList(await readFile(path, 'utf8'), path);
  const later = await checkBackupFile(path, askPassphrase).catch((error: unknown) => {
    throw error instanceof UnusableBackup ? new OperatorError(`${path} ${error.message}`) : error;
  });
  return later.retractions;
}

/** In DATA_DIR, beside the backup, and in each list, folder or later backup that was named. */
export async function findRetractions(
  { dataDir }: Config,
  backupPath: string,
  named: string[],
  askPassphrase: () => Promise<string>,
): Promise<Retraction[]> {
  const found = [await listIn(dataDir).read(), await listIn(dirname(backupPath)).read()];
  for (const path of named) found.push(await readNamed(path, askPassphrase));
  return found.flat();
}
