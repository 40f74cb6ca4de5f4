import { Readable } from 'node:stream';
import { IsNull, Not } from 'typeorm';
import { DAY } from '../../platform/clock';
import type { Job } from '../../platform/jobs/jobs';
import { areRemovalsHeld } from '../../platform/storage/removal-hold';
import type { Storage } from '../../platform/storage/storage';
import { mediumOf } from './file-check';
import { withoutMetadata } from './metadata';
import { UploadRecord } from './upload.entity';

/** For photos, videos and PDFs that were stored as they came. Each keeps its address. */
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
      const wanted = { id, size: Not(IsNull()) };
      const { affected } = await db.update(UploadRecord, wanted, { size, mayHaveMetadata: false });
      // It was deleted meanwhile, and has just been put back.
      if (!affected) await storage.remove(id);
    }
  },
});
