import type { EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../platform/access/context';
import type { Limit } from '../../platform/access/throttle';
import { HOUR } from '../../platform/clock';
import type { Platform } from '../../platform/feature';
import { AuditEntryRecord } from '../../platform/privacy/audit-entry.entity';
import type { Retraction } from '../../platform/privacy/retraction.entity';
import { InputError, validate } from '../../platform/validation';
import { backupSchema } from '../../shared/validation/backup';
import type { BackupNote } from './backup.types';
import { loadDatabase } from './database/load';
import { withSnapshot, type ListFiles, type Snapshot } from './database/snapshot';
import { APPLICATION, FORMAT_VERSION, type Summary } from './format/archive';
import type { CheckedBackup } from './format/backup-file';
import { encrypt } from './format/encryption';
import { readArchive } from './format/read-archive';
import { writeArchive, type Contents, type Send } from './format/write-archive';
import type { Recovery } from './recovery';

const DOWNLOADS: Limit = { name: 'backup downloads', attempts: 5, per: HOUR };
const INCOMPLETE = 'INCOMPLETE';

export type ConfirmPassword = (ctx: Context, password: string) => Promise<unknown>;

export class BackupService {
  private isDownloading = false;

  constructor(
    private readonly platform: Platform,
    private readonly listFiles: ListFiles,
    private readonly confirmPassword: ConfirmPassword,
    private readonly recovery: Recovery,
  ) {}

  /** The caller notes it with `noteMade`, once it is safely stored. */
  write(db: EntityManager, send: Send): Promise<Summary> {
    const madeAt = this.platform.clock.now().toISOString();
    return withSnapshot(db, this.listFiles, ({ batches, files, ...database }) =>
      writeArchive(
        {
          manifest: { application: APPLICATION, format: FORMAT_VERSION, madeAt, ...database },
          batches,
          files: this.contentsOf(files),
        },
        send,
      ),
    );
  }

  noteMade(db: EntityManager, actorId: string | null, isComplete: boolean): Promise<void> {
    const detail = isComplete ? undefined : INCOMPLETE;
    return db.transaction((transaction) =>
      this.platform.audit.record(transaction, { action: 'BACKUP_MADE', actorId, detail }),
    );
  }

  /** The file holds every family's details and every authenticator's secret. */
  async download(ctx: Context, input: object, send: Send): Promise<void> {
    const { audit, throttle } = this.platform;
    const { accountId: actorId, secondFactor } = requireSession(ctx);
    if (secondFactor !== 'VERIFIED') throw new InputError({ code: 'SECOND_FACTOR_REQUIRED' });
    const { passphrase, password } = validate(backupSchema, input);
    await this.confirmPassword(ctx, password);
    await throttle.count(DOWNLOADS, actorId);

    if (this.isDownloading) throw new InputError({ code: 'BACKUP_IN_PROGRESS' });
    this.isDownloading = true;
    try {
      // Noted apart, as a download that is broken off has still given data away.
      await audit.record(ctx.db, { action: 'BACKUP_REQUESTED', actorId });
      const { missingFiles } = await this.write(ctx.db, async (archive) =>
        send(await encrypt(archive, passphrase)),
      );
      await this.noteMade(ctx.db, actorId, missingFiles.length === 0);
    } finally {
      this.isDownloading = false;
    }
  }

  async latest(ctx: Context): Promise<BackupNote | null> {
    const entry = await ctx.db.findOne(AuditEntryRecord, {
      where: { action: 'BACKUP_MADE' },
      order: { createdAt: 'DESC' },
    });
    if (!entry) return null;
    const { createdAt, byCommand, detail } = entry;
    return { createdAt, byCommand, isComplete: detail !== INCOMPLETE };
  }

  /**
   * All or nothing, into a database that has no tables. Returns how many retractions it repeated,
   * from the site's own list and those `found` elsewhere.
   */
  async restore(
    db: EntityManager,
    backup: CheckedBackup,
    found: Retraction[] = [],
  ): Promise<number> {
    const { audit, storage } = this.platform;
    const retractions = [...(await this.recovery.list.read()), ...found];
    const added: string[] = [];
    let isCommitting = false;
    try {
      return await db.transaction(async (transaction) => {
        await loadDatabase(transaction, backup.manifest, async (rows) =>
          readArchive(await backup.open(), {
            rows,
            async file(key, content) {
              // A site that moves to another database keeps its storage, and has these already.
              if ((await storage.sizeOf(key)) === null) added.push(key);
              await storage.write(key, content);
            },
          }),
        );
        const repeated = await this.recovery.afterRestore(transaction, retractions);
        const detail = backup.manifest.madeAt;
        await audit.record(transaction, { action: 'BACKUP_RESTORED', actorId: null, detail });
        isCommitting = true;
        return repeated;
      });
    } catch (error) {
      // A commit whose answer was lost may have succeeded, and then needs its files.
      if (!isCommitting) await Promise.allSettled(added.map((key) => storage.remove(key)));
      throw error;
    }
  }

  /** One lost file must not cost the site every later backup. */
  private async *contentsOf(files: Snapshot['files']): Contents['files'] {
    const { log, storage } = this.platform;
    for (const { key, size } of files) {
      const isWhole = (await storage.sizeOf(key)) === size;
      if (!isWhole) log.warn({ upload: key }, 'An uploaded file is missing from storage');
      yield { key, size, content: isWhole ? await storage.read(key) : null };
    }
  }
}
