import { createHash, type Hash } from 'node:crypto';
import { pipeline, Readable, type Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { text } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import type { Retraction } from '../../../platform/privacy/retraction.entity';
import { MEGABYTE } from '../../../shared/uploads';
import { APPLICATION, FORMAT_VERSION, MANIFEST, SUMMARY, UnusableBackup } from './archive';
import type { Manifest, Summary } from './archive';

export interface Loader {
  manifest(manifest: Manifest): void;
  /** A JSON list of rows. */
  rows(table: string, json: string): Promise<void>;
  file(key: string, content: Readable): Promise<void>;
}

export interface Backup {
  manifest: Manifest;
  summary: Summary;
}

export interface WholeBackup extends Backup {
  /** Those that it knows of, for the restore of an earlier one. */
  retractions: Retraction[];
}

const TABLE_ENTRY = /^tables\/([^/]+)\/\d+\.json$/;
const FILE_ENTRY = /^uploads\/(\w[\w.-]*)$/;

export const notABackup = (): Error => new UnusableBackup('is not a kcnv2-site backup.');
const damaged = (): Error => new UnusableBackup('is damaged: its content has been altered.');
const cutShort = (): Error =>
  new UnusableBackup('is damaged: it is cut short, as by a copy or download that did not finish.');

async function* hashed(content: AsyncIterable<unknown>, hash: Hash): AsyncIterable<Buffer> {
  for await (const chunk of content as AsyncIterable<Buffer>) {
    hash.update(chunk);
    yield chunk;
  }
}

function readManifest(json: string): Manifest {
  const manifest = JSON.parse(json) as Manifest | null;
  if (manifest?.application !== APPLICATION) throw notABackup();
  if (manifest.format > FORMAT_VERSION) {
    throw new UnusableBackup(
      `is in backup format ${manifest.format}, of a newer release. Upgrade kcnv2-site.`,
    );
  }
  return manifest;
}

/** Hands over the entries as they come. Only its return says that they were all as written. */
export async function readArchive(archive: Readable, loader: Partial<Loader>): Promise<Backup> {
  const tar = extract();
  // A failure reaches the loop below, through `tar`.
  pipeline(archive, createGunzip({ chunkSize: 64 * 1024 }), tar as unknown as Writable, () => {});
  const hash = createHash('sha256');
  let manifest: Manifest | undefined;
  let summary: Summary | undefined;

  for await (const entry of tar) {
    const { name, size } = entry.header;
    const expectedHash = hash.copy().digest('hex');
    const content = hashed(entry, hash.update(name));
    const table = TABLE_ENTRY.exec(name)?.[1];
    const key = FILE_ENTRY.exec(name)?.[1];

    if (!manifest) {
      if (name !== MANIFEST || size > MEGABYTE) throw notABackup();
      manifest = readManifest(await text(content));
      loader.manifest?.(manifest);
    } else if (summary || !(table || key || name === SUMMARY)) {
      throw damaged();
    } else if (name === SUMMARY) {
      summary = JSON.parse(await text(content)) as Summary;
      if (summary.sha256 !== expectedHash) throw damaged();
    } else if (loader.rows && table) {
      await loader.rows(table, await text(content));
    } else if (loader.file && key) {
      await loader.file(key, Readable.from(content));
    } else {
      await finished(Readable.from(content).resume());
    }
  }
  if (!manifest) throw notABackup();
  if (!summary) throw cutShort();
  return { manifest, summary };
}

function retractionsIn(json: string, columns: string[]): Retraction[] {
  return (JSON.parse(json) as string[][]).map((row) => {
    const value = (column: string): string => row[columns.indexOf(column)] ?? '';
    return {
      id: value('id'),
      createdAt: new Date(value('created_at')),
      kind: value('kind') as Retraction['kind'],
      subject: value('subject'),
      reinstated: value('reinstated') === 'true',
    };
  });
}

/** Reads a whole backup and stores nothing. Whatever is wrong with it is an UnusableBackup. */
export async function checkArchive(archive: Readable): Promise<WholeBackup> {
  let tables: Manifest['tables'] | undefined;
  const retractions: Retraction[] = [];
  try {
    const backup = await readArchive(archive, {
      manifest: (manifest) => (tables = manifest.tables),
      rows(table, json) {
        if (table === 'retractions')
          retractions.push(...retractionsIn(json, tables?.[table] ?? []));
        return Promise.resolve();
      },
    });
    return { ...backup, retractions };
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (error instanceof UnusableBackup || syscall) throw error;
    if (code === 'Z_BUF_ERROR') throw cutShort();
    throw tables || code === 'Z_DATA_ERROR' ? damaged() : notABackup();
  }
}
