import { stat } from 'node:fs/promises';
import { checkBackupFile, UnusableBackup, type CheckedBackup } from '../features/backup';
import { migrations } from '../migrations';
import type { Config } from '../platform/config/config';
import { OperatorError, reasonOf } from '../platform/config/operator-error';
import { LIST_NAME } from '../platform/privacy/retraction-list';
import { describeContents } from './backup';
import { findRetractions } from './find-retractions';
import { readSecret } from './read-secret';
import { withApp } from './with-app';

/** Asks once: standard input has only one answer, which then serves for later backups too. */
function passphraseAsker(): () => Promise<string> {
  let passphrase: string | undefined;
  return async () => {
    passphrase ??= await readSecret('Passphrase: ');
    if (passphrase.trim()) return passphrase;
    throw new UnusableBackup(
      'is encrypted. Give its passphrase at the prompt or on standard input.',
    );
  };
}

async function check(path: string, askPassphrase: () => Promise<string>): Promise<CheckedBackup> {
  const found = await stat(path).catch(() => undefined);
  if (!found) throw new UnusableBackup('does not exist.');
  // Not a pipe either, as it is read twice.
  if (!found.isFile()) throw new UnusableBackup('is not a file.');
  const backup = await checkBackupFile(path, askPassphrase);
  const known = migrations.map(({ name }) => name);
  if (backup.manifest.migrations.some((name) => !known.includes(name))) {
    throw new UnusableBackup('was made by a newer release. Upgrade kcnv2-site.');
  }
  return backup;
}

export async function restore(
  config: Config,
  path: string,
  options: { check?: boolean; retractions?: string[] },
): Promise<void> {
  const askPassphrase = passphraseAsker();
  let backup: CheckedBackup;
  let repeated = 0;
  try {
    // To its end, before anything is opened or created.
    backup = await check(path, askPassphrase);
    const found = await findRetractions(config, path, options.retractions ?? [], askPassphrase);
    if (!options.check) {
      repeated = await withApp(config, ({ backups, db }) => backups.restore(db, backup, found), {
        migrate: false,
      });
    }
  } catch (error) {
    const reason =
      error instanceof UnusableBackup
        ? `${path} ${error.message}`
        : error instanceof OperatorError
          ? error.message
          : `The restore failed: ${reasonOf(error)}.`;
    throw new OperatorError(`${reason} Nothing was changed.`);
  }

  const { manifest, summary } = backup;
  const madeAt = `${manifest.madeAt.slice(0, 16).replace('T', ' ')} UTC`;
  const outcome = options.check ? 'This is a whole' : 'Restored the';
  console.log(`${outcome} backup of ${madeAt}: ${describeContents(summary)}.`);
  if (summary.missingFiles.length > 0) {
    console.log(`Already lost when it was made: uploaded files ${summary.missingFiles.length}.`);
  }
  if (options.check) return;
  console.log(
    repeated > 0
      ? `Repeated the erasures, withdrawals and revocations made since: ${repeated}.`
      : `Warning: no erasure, withdrawal or revocation since then was found. If the old site had a ${LIST_NAME}, put it in DATA_DIR or the bucket before this one starts.`,
  );
  console.log('Mail that was waiting is not sent. Second factors are as they were then.');
}
