import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Where uploaded files live. Keys are ours, never a name that someone typed. */
export interface Storage {
  /** Returns the number of bytes stored. */
  write(key: string, content: Readable): Promise<number>;
  read(key: string, range?: ByteRange): Promise<Readable>;
  /** Succeeds when there is nothing to remove. */
  remove(key: string): Promise<void>;
}

export function folderStorage(folder: string): Storage {
  return {
    async write(key, content) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      const file = createWriteStream(join(folder, key), { flags: 'wx', flush: true });
      await pipeline(content, file);
      return file.bytesWritten;
    },
    read: (key, range) =>
      new Promise((resolve, reject) => {
        const file = createReadStream(join(folder, key), range);
        file.once('ready', () => resolve(file)).once('error', reject);
      }),
    remove: (key) => rm(join(folder, key), { force: true }),
  };
}
