import { createWriteStream } from 'node:fs';
import { realpath, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { checkBackupFile, encrypt, type Summary } from '../features/backup';
import type { Config } from '../platform/config/config';
import { OperatorError, reasonOf } from '../platform/config/operator-error';
import { leavingRoom } from '../platform/storage/room';
import { putInPlace } from '../platform/storage/flush';
import { validate } from '../platform/validation';
import { passphraseSchema } from '../shared/validation/backup';
import { withBackupSource } from './backup-source';
import { listIn } from './find-retractions';
import { readSecret } from './read-secret';
import { startUnfinished } from './unfinished-backup';

export function describeContents({ rows, files }: Summary): string {
  const total = Object.values(rows).reduce((sum, count) => sum + count, 0);
  return `accounts ${rows.accounts ?? 0}, rows in all ${total}, uploaded files ${files}`;
}

async function askPassphrase(): Promise<string> {
  const passphrase = await readSecret('Passphrase: ', 'Passphrase again: ');
  return validate(passphraseSchema, { passphrase }).passphrase;
}

function cannotWrite(path: string, error: NodeJS.ErrnoException): Error {
  const reasons: Record<string, string> = {
    ENOENT: 'there is no such folder',
    ENOSPC: 'the disk is full, or nearly',
    EACCES: 'permission denied',
  };
  return new OperatorError(
    `Cannot write ${path}: ${reasons[error.code ?? ''] ?? reasonOf(error)}.`,
  );
}

/** The file is written aside and read back, so that a failure leaves the last good one in place. */
export async function backup(
  config: Config,
  path: string,
  options: { encrypt?: boolean },
): Promise<void> {
  if ((await stat(path).catch(() => undefined))?.isFile() === false) {
    throw new OperatorError(`Cannot write ${path}: it is not a file. Name the file to make.`);
  }
  const passphrase = options.encrypt ? await askPassphrase() : '';
  const target = await realpath(path).catch(() => path);
  const unfinished = await startUnfinished(target).catch((error: Error) => {
    throw cannotWrite(path, error);
  });
  const stopping = new AbortController();
  process.once('SIGINT', () => stopping.abort()).once('SIGTERM', () => stopping.abort());

  try {
    const { summary, retractions } = await withBackupSource(config, async (source) => {
      await source.write(async (archive) => {
        const content = passphrase ? await encrypt(archive, passphrase) : archive;
        const output = createWriteStream(unfinished, { flush: true });
        await pipeline(content, leavingRoom(dirname(target)), output, { signal: stopping.signal });
      });
      const checked = await checkBackupFile(unfinished, () => Promise.resolve(passphrase));
      await putInPlace(unfinished, target);
      await source.noteMade(checked.summary.missingFiles.length === 0);
      return checked;
    });
    console.log(`Backed up to ${path}: ${describeContents(summary)}.`);
    // For the earlier backups in that folder, wherever it is copied to.
    await listIn(dirname(target)).add(retractions);
    if (summary.missingFiles.length > 0) {
      throw new OperatorError(
        `The backup lacks ${summary.missingFiles.length} of the uploaded files, which are not in storage. Check DATA_DIR and S3_*; if they are lost, delete or replace their resources.`,
      );
    }
  } catch (error) {
    if (stopping.signal.aborted) throw new OperatorError('Cancelled.');
    const { code, syscall } = error as NodeJS.ErrnoException;
    const isOurFile = code === 'ENOSPC' || syscall === 'write';
    throw isOurFile ? cannotWrite(path, error as Error) : error;
  } finally {
    await rm(unfinished, { force: true });
  }
}
