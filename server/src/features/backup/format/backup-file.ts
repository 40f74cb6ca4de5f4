import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { constants, gunzipSync } from 'node:zlib';
import { MANIFEST, UnusableBackup } from './archive';
import { AGE_SIGNATURE, decrypt } from './encryption';
import { checkArchive, notABackup, type WholeBackup } from './read-archive';

const GZIP_SIGNATURE = '\x1f\x8b';

/** A backup that has been read to its end, and found whole. */
export interface CheckedBackup extends WholeBackup {
  open(): Promise<Readable>;
}

/** Whether these could be the first bytes of a backup, which may have got no further. */
export function beginsAsBackup(start: Buffer): boolean {
  const startsWith = (bytes: Buffer, text: string): boolean =>
    text.startsWith(bytes.toString('latin1', 0, text.length));
  if (startsWith(start, AGE_SIGNATURE)) return true;
  if (!startsWith(start, GZIP_SIGNATURE)) return false;
  return startsWith(gunzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH }), MANIFEST);
}

/** Goes by the content, whatever the name. The passphrase is asked for only if it is needed. */
export async function checkBackupFile(
  path: string,
  askPassphrase: () => Promise<string>,
): Promise<CheckedBackup> {
  const start = (await buffer(createReadStream(path, { end: 511 }))).toString('latin1');
  if (start === '') throw new UnusableBackup('is empty.');
  if (start.startsWith('manifest.json\0')) {
    throw new UnusableBackup('has been unpacked. Use the original file, or gzip this one.');
  }
  const isEncrypted = start.startsWith(AGE_SIGNATURE);
  if (!isEncrypted && !start.startsWith(GZIP_SIGNATURE)) throw notABackup();

  const passphrase = isEncrypted ? await askPassphrase() : null;
  function open(): Promise<Readable> {
    const file = createReadStream(path);
    return passphrase === null ? Promise.resolve(file) : decrypt(file, passphrase);
  }
  return { ...(await checkArchive(await open())), open };
}
