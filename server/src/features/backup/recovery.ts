import type { EntityManager } from 'typeorm';
import type { Feature, Platform } from '../../platform/feature';
import { RetractionList } from '../../platform/privacy/retraction-list';
import type { Retraction } from '../../platform/privacy/retraction.entity';
import type { Repeats } from '../../platform/privacy/retractions';
import { folderStorage } from '../../platform/storage/storage';

/** Keeps a database that has gone back in time from undoing what people have decided since. */
export class Recovery {
  /** With the uploads, which every instance can reach. */
  readonly list: RetractionList;
  private readonly repeats: Repeats = {};

  constructor(
    private readonly platform: Platform,
    private readonly features: Feature[],
  ) {
    const { s3, dataDir } = platform.config;
    this.list = s3
      ? new RetractionList(platform.storage, 'the bucket')
      : new RetractionList(folderStorage(dataDir), dataDir);
    for (const { repeats } of features) Object.assign(this.repeats, repeats);
  }

  /** Returns how many retractions were repeated. */
  async afterRestore(transaction: EntityManager, found: Retraction[]): Promise<number> {
    const { outbox, retractions } = this.platform;
    const repeated = await retractions.catchUp(transaction, found, this.repeats);
    for (const feature of this.features) await feature.afterRestore?.(transaction);
    await outbox.giveUpAll(transaction);
    return repeated;
  }

  /** For a database that was put back by other means, or a list that was found after the restore. */
  async atStart(db: EntityManager): Promise<void> {
    const { log, retractions } = this.platform;
    const listed = await this.list.read();
    const repeated = await db.transaction((transaction) =>
      retractions.catchUp(transaction, listed, this.repeats),
    );
    if (repeated > 0) log.warn({ repeated }, 'Repeated retractions that the database had lost');
  }
}
