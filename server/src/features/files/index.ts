import { HOUR } from '../../platform/clock';
import type { ShowsFile } from '../../platform/contributions';
import type { Feature, Platform } from '../../platform/feature';
import { cleanStoredFiles, withheldFiles } from './clean-stored';
import { downloadRoute } from './download.route';
import { UploadRecord, UploadUse } from './upload.entity';
import { uploadRoute } from './upload.route';
import { UploadService } from './upload.service';

export { fileUrlOf, listStoredFiles, type UploadService } from './upload.service';
export { forgetFiles, useFiles } from './uses';
export { UploadRecord };

export const fileEntities = [UploadRecord, UploadUse];

export function createFiles(
  platform: Platform,
  isShown: ShowsFile,
): Feature & { uploads: UploadService } {
  const uploads = new UploadService(platform, isShown);
  return {
    resolvers: [],
    routes: [uploadRoute(uploads), downloadRoute(uploads)],
    jobs: [
      { name: 'remove abandoned files', every: HOUR, run: (db) => uploads.sweep(db) },
      cleanStoredFiles(platform.storage),
    ],
    tasks: withheldFiles,
    uploads,
  };
}
