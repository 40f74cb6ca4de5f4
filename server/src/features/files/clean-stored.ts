import { Readable } from 'node:stream';
import { IsNull, Not } from 'typeorm';
import { DAY } from '../../platform/clock';
import type { ListTasks } from '../../platform/contributions';
import type { Job } from '../../platform/jobs/jobs';
import { areRemovalsHeld } from '../../platform/storage/removal-hold';
import type { Storage } from '../../platform/storage/storage';
import { PAGES } from '../../shared/paths';
import { mediumOf } from './file-check';
import { keptPlaceIn, withoutMetadata } from './metadata';
import { UploadRecord } from './upload.entity';

/** For files that were stored as they came. Each keeps its address. */
export const cleanStoredFiles = (storage: Storage): Job => ({
  name: 'remove metadata from old files',
  every: DAY,
  async run(db, stopping) {
    const uploads = await db.findBy(UploadRecord, { mayHaveMetadata: true, size: Not(IsNull()) });
    for (const { id, name } of uploads) {
      stopping.throwIfAborted();
      if (await areRemovalsHeld(db)) throw new Error('A backup is reading the files');
      if ((await storage.sizeOf(id)) === null) continue;

      const cleaned = withoutMetadata(mediumOf(name), await storage.read(id));
      const size = await storage.write(id, Readable.from(cleaned));
      const keepsPlace = (await keptPlaceIn(mediumOf(name), () => storage.read(id))) !== null;
      const wanted = { id, size: Not(IsNull()) };
      const { affected } = await db.update(UploadRecord, wanted, {
        size,
        keepsPlace,
        mayHaveMetadata: false,
      });
      // It was deleted meanwhile, and has just been put back.
      if (!affected) await storage.remove(id);
    }
  },
});

export const withheldFiles: ListTasks = async (db) => {
  const files = await db.query<{ name: string }[]>(
    `SELECT name FROM uploads WHERE keeps_place
     AND EXISTS (SELECT FROM upload_uses WHERE upload_id = uploads.id AND ended_at IS NULL) ORDER BY name`,
  );
  const names = files.map(({ name }) => name);
  return [{ name: 'withheldFiles', count: names.length, names, page: PAGES.adminResources }];
};
