import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { IsNull, LessThan, Not, type EntityManager } from 'typeorm';
import { can, type Context } from '../../platform/access/context';
import { DAY, fromNow, HOUR } from '../../platform/clock';
import type { ShowsFile } from '../../platform/contributions';
import { findById, isId } from '../../platform/db/records';
import type { Platform } from '../../platform/feature';
import { fileProblem } from '../../platform/http/receive-file';
import { areRemovalsHeld } from '../../platform/storage/removal-hold';
import type { ByteRange } from '../../platform/storage/storage';
import { BIN_DAYS } from '../../shared/bin';
import { mediaTypeOf, mediumOf, safeName, withinLimit } from './file-check';
import { keptPlaceIn, withoutMetadata } from './metadata';
import { UploadRecord, UploadUse } from './upload.entity';

/** How long a file may wait for the record that it was uploaded for. */
const ABANDONED_AFTER = 6 * HOUR;

export type StoredFile = UploadRecord & { mediaType: string; size: number };
export type ReceivedFile = StoredFile & { sha256: string };
type Upload = Pick<StoredFile, 'id' | 'name' | 'mediaType' | 'size'>;

export function fileUrlOf({ id, name }: UploadRecord): string {
  return `/files/${id}/${encodeURIComponent(name)}`;
}

/** What a backup must carry. */
export function listStoredFiles(db: EntityManager): Promise<{ key: string; size: number }[]> {
  return db.query('SELECT id AS key, size FROM uploads WHERE size IS NOT NULL ORDER BY id');
}

export class UploadService {
  constructor(
    private readonly platform: Platform,
    private readonly isShown: ShowsFile,
  ) {}

  async receive(
    ctx: Context,
    originalName: string,
    content: AsyncIterable<Buffer>,
  ): Promise<ReceivedFile> {
    const { clock, log, storage } = this.platform;
    const name = safeName(originalName);
    const checked = withinLimit(name, content);
    const hash = createHash('sha256');
    async function* hashed(): AsyncIterable<Buffer> {
      for await (const chunk of checked) {
        hash.update(chunk);
        yield chunk;
      }
    }
    // The row comes first, so that the sweep finds whatever a crash leaves half written.
    const upload = await ctx.db.save(UploadRecord, { name, createdAt: clock.now() });
    try {
      const cleaned = withoutMetadata(mediumOf(name), hashed());
      const size = await storage.write(upload.id, Readable.from(cleaned));
      const mediaType = await mediaTypeOf(name, await storage.read(upload.id));
      const refusal = await keptPlaceIn(mediumOf(name), () => storage.read(upload.id));
      if (refusal) throw refusal;
      await ctx.db.update(UploadRecord, upload.id, { size, mediaType });
      return { ...upload, size, mediaType, sha256: hash.digest('hex') };
    } catch (error) {
      await this.discard(ctx.db, upload.id);
      if (!['ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      log.error({ err: error }, 'The disk for uploads is full');
      throw fileProblem('DISK_FULL');
    }
  }

  /** A file is known to be a retry only once all of it has come. It then gives way to the first. */
  async keepOnce(
    ctx: Context,
    { id, name, mediaType, size, sha256 }: ReceivedFile,
  ): Promise<Upload> {
    let kept: Upload | undefined;
    try {
      kept = await this.platform.idempotency.once(ctx, {
        request: `upload ${sha256} ${name}`,
        run: () => Promise.resolve({ id, name, mediaType, size }),
      });
      return kept;
    } finally {
      if (kept?.id !== id) await this.discard(ctx.db, id);
    }
  }

  /** Checks that an upload is whole and free, and holds it until the transaction ends. */
  async claim(transaction: EntityManager, id: string): Promise<void> {
    const upload =
      isId(id) &&
      (await transaction.findOne(UploadRecord, {
        where: { id, size: Not(IsNull()) },
        lock: { mode: 'pessimistic_write' },
      }));
    if (!upload || (await transaction.existsBy(UploadUse, { uploadId: id, endedAt: IsNull() }))) {
      throw fileProblem('FILE_MISSING');
    }
  }

  /** A file of a record that the caller may read. An admin also gets one that she has yet to save. */
  async find(ctx: Context, id: string): Promise<StoredFile | null> {
    const upload = await findById(ctx.db, UploadRecord, id);
    if (!upload?.size || (upload.keepsPlace && !can(ctx, 'MANAGE_RESOURCES'))) return null;
    const uses = await ctx.db.findBy(UploadUse, { uploadId: id, endedAt: IsNull() });
    const isVisible =
      can(ctx, 'MANAGE_RESOURCES') ||
      (await this.isShown(
        ctx,
        uses.map(({ recordId }) => recordId),
      ));
    return isVisible ? (upload as StoredFile) : null;
  }

  read({ id }: StoredFile, range?: ByteRange): Promise<Readable> {
    return this.platform.storage.read(id, range);
  }

  /** Deletes a file that no record has, in the bin or out of it. If it cannot yet, the sweep tries again. */
  async discard(db: EntityManager, id: string): Promise<void> {
    try {
      // Emptying the size first stops anyone from claiming it while it is being removed.
      const isUnused = await db.transaction(async (transaction) => {
        await transaction.findOne(UploadRecord, {
          where: { id },
          lock: { mode: 'pessimistic_write' },
        });
        if (await transaction.existsBy(UploadUse, { uploadId: id })) return false;
        await transaction.update(UploadRecord, id, { size: null });
        return true;
      });
      if (!isUnused || (await areRemovalsHeld(db))) return;
      await this.platform.storage.remove(id);
      await db.delete(UploadRecord, id);
    } catch (err) {
      this.platform.log.warn({ err, upload: id }, 'A file could not be removed yet');
    }
  }

  async sweep(db: EntityManager): Promise<void> {
    await db.delete(UploadUse, {
      endedAt: LessThan(fromNow(this.platform.clock, -BIN_DAYS * DAY)),
    });
    const abandoned = await db.query<{ id: string }[]>(
      `SELECT id FROM uploads
       WHERE created_at < $1 AND NOT EXISTS (SELECT FROM upload_uses WHERE upload_id = uploads.id)`,
      [fromNow(this.platform.clock, -ABANDONED_AFTER)],
    );
    for (const { id } of abandoned) await this.discard(db, id);
  }
}
