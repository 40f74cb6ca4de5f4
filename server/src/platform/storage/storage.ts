import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { flushFolder, putInPlace } from './flush';
import { leavingRoom } from './room';

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Where uploaded files live. Keys are ours, never a name that someone typed. */
export interface Storage {
  /** The file appears whole or not at all. Returns the number of bytes stored. */
  write(key: string, content: Readable): Promise<number>;
  read(key: string, range?: ByteRange): Promise<Readable>;
  /** Null when there is no such file. */
  sizeOf(key: string): Promise<number | null>;
  /** Succeeds when there is nothing to remove. Ask `areRemovalsHeld` first. */
  remove(key: string): Promise<void>;
}

export function folderStorage(folder: string): Storage {
  const unfinished = (key: string): string => join(folder, `${key}.partial`);
  return {
    async write(key, content) {
      const isNew = await mkdir(folder, { recursive: true, mode: 0o700 });
      if (isNew) await flushFolder(dirname(folder));
      const file = createWriteStream(unfinished(key), { flush: true });
      try {
        await pipeline(content, leavingRoom(folder), file);
      } catch (error) {
        // Until it has closed, it may yet be created.
        if (!file.closed) await new Promise<void>((resolve) => file.once('close', resolve));
        await rm(unfinished(key), { force: true });
        throw error;
      }
      await putInPlace(unfinished(key), join(folder, key));
      return file.bytesWritten;
    },
    read: (key, range) =>
      new Promise((resolve, reject) => {
        const file = createReadStream(join(folder, key), range);
        file.once('ready', () => resolve(file)).once('error', reject);
      }),
    sizeOf: (key) =>
      stat(join(folder, key)).then(
        ({ size }) => size,
        (error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? null : Promise.reject(error)),
      ),
    async remove(key) {
      await rm(unfinished(key), { force: true });
      await rm(join(folder, key), { force: true });
    },
  };
}
