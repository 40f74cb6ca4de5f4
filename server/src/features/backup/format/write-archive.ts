import { createHash } from 'node:crypto';
import type { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import { pack } from 'tar-stream';
import { MANIFEST, SUMMARY, type Manifest, type Summary } from './archive';

export interface Contents {
  manifest: Manifest;
  /** Each row is JSON already. */
  batches: AsyncIterable<{ table: string; rows: string[] }>;
  files: AsyncIterable<{ key: string; size: number; content: Readable | null }>;
}

export type Send = (archive: Readable) => Promise<void>;

/** Reads the contents only as fast as `send` takes the archive. */
export async function writeArchive(contents: Contents, send: Send): Promise<Summary> {
  const { manifest, batches, files } = contents;
  const tar = pack();
  const hash = createHash('sha256');
  const mtime = new Date(manifest.madeAt);

  async function add(name: string, size: number, content: AsyncIterable<Buffer> | Buffer[]) {
    hash.update(name);
    async function* hashed(): AsyncIterable<Buffer> {
      for await (const chunk of content) {
        hash.update(chunk);
        yield chunk;
      }
    }
    const entry = tar.entry({ name, size, mtime, mode: 0o600 });
    await pipeline(hashed, entry as unknown as Writable);
  }
  function addText(name: string, text: string): Promise<void> {
    const bytes = Buffer.from(`${text}\n`);
    return add(name, bytes.length, [bytes]);
  }

  async function fill(): Promise<Summary> {
    const counts: Omit<Summary, 'sha256'> = { rows: {}, files: 0, missingFiles: [] };
    await addText(MANIFEST, JSON.stringify(manifest, null, 2));
    for await (const { table, rows } of batches) {
      const before = counts.rows[table] ?? 0;
      await addText(`tables/${table}/${before}.json`, `[${rows.join(',\n')}]`);
      counts.rows[table] = before + rows.length;
    }
    for await (const { key, size, content } of files) {
      if (!content) {
        counts.missingFiles.push(key);
        continue;
      }
      await add(`uploads/${key}`, size, content).finally(() => content.destroy());
      counts.files++;
    }
    const summary = { ...counts, sha256: hash.copy().digest('hex') };
    await addText(SUMMARY, JSON.stringify(summary, null, 2));
    tar.finalize();
    return summary;
  }

  // Most of the bytes are videos and pictures, which no effort would shrink.
  const archive = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: 64 * 1024 });
  let failure: Error | undefined;
  function stop(error: Error): void {
    failure ??= error;
    archive.destroy(error);
  }
  // Both ends must have stopped before the caller lets go of what they read from.
  const [summary] = await Promise.all([
    fill().catch(stop),
    pipeline(tar as unknown as Readable, archive).catch(stop),
    send(archive).catch(stop),
  ]);
  if (failure) throw failure;
  return summary as Summary;
}
