// The age format (age-encryption.org/v1) with a passphrase, so that `age -d` opens a backup too.
import { createCipheriv, randomBytes, scrypt } from 'node:crypto';
import { Readable } from 'node:stream';
import { UnusableBackup } from './archive';

export const AGE_SIGNATURE = 'age-encryption.org/v1\n';

/** scrypt's N is 2 to this power: 128 MB for a moment. */
const WORK_FACTOR = 17;

/** A letter with an accent is one character on some keyboards, and two on others. */
const normalised = (passphrase: string): string => passphrase.trim().normalize('NFC');

const toWeb = (stream: Readable) => ReadableStream.from<Uint8Array>(stream);

/** age's own scrypt recipient, but off the main thread: the library's would stall the site. */
async function wrapKey(fileKey: Uint8Array, passphrase: string): Promise<[string[], Buffer]> {
  const salt = randomBytes(16);
  const labelled = Buffer.concat([Buffer.from('age-encryption.org/v1/scrypt'), salt]);
  const cost = { N: 2 ** WORK_FACTOR, r: 8, p: 1, maxmem: 2 ** (WORK_FACTOR + 11) };
  const key = await new Promise<Buffer>((resolve, reject) =>
    scrypt(passphrase, labelled, 32, cost, (error, made) =>
      error ? reject(error) : resolve(made),
    ),
  );
  const cipher = createCipheriv('chacha20-poly1305', key, Buffer.alloc(12), { authTagLength: 16 });
  const body = Buffer.concat([cipher.update(fileKey), cipher.final(), cipher.getAuthTag()]);
  return [['scrypt', salt.toString('base64').replace(/=+$/, ''), String(WORK_FACTOR)], body];
}

export async function encrypt(archive: Readable, passphrase: string): Promise<Readable> {
  const { Encrypter, Stanza } = await import('age-encryption');
  const encrypter = new Encrypter();
  encrypter.addRecipient({
    wrapFileKey: async (key) => [new Stanza(...(await wrapKey(key, normalised(passphrase))))],
  });
  return Readable.from(await encrypter.encrypt(toWeb(archive)));
}

export async function decrypt(file: Readable, passphrase: string): Promise<Readable> {
  const { Decrypter } = await import('age-encryption');
  const decrypter = new Decrypter();
  decrypter.addPassphrase(normalised(passphrase));

  function explain(error: NodeJS.ErrnoException): never {
    file.destroy();
    if (error.syscall) throw error;
    throw new UnusableBackup(
      error.message.startsWith('no identity matched')
        ? 'does not open with this passphrase.'
        : 'is damaged: it is cut short, or its content has been altered.',
    );
  }
  const archive = await decrypter.decrypt(toWeb(file)).catch(explain);
  return Readable.from(
    (async function* () {
      try {
        yield* archive;
      } catch (error) {
        explain(error as Error);
      }
    })(),
  );
}
