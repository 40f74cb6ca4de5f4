import { HOUR } from '../../platform/clock';
import type { Feature, Platform } from '../../platform/feature';
import { ResourceRecord } from './resource.entity';
import { ResourceResolver } from './resource.resolver';
import { ResourceService } from './resource.service';
import { indexOfResources, librarySearch } from './search';
import { starterLinks } from './starter';
import { cleanStoredFiles } from './uploads/clean-stored';
import { downloadRoute } from './uploads/download.route';
import { UploadRecord } from './uploads/upload.entity';
import { uploadRoute } from './uploads/upload.route';
import { UploadService } from './uploads/upload.service';

export { listStoredFiles } from './uploads/upload.service';

export const resourceEntities = [ResourceRecord, UploadRecord];

export function createResources(platform: Platform): Feature {
  const uploads = new UploadService(platform);
  const resources = new ResourceService(uploads, indexOfResources(), platform.clock);
  return {
    resolvers: [new ResourceResolver(resources)],
    search: [librarySearch(resources)],
    routes: [uploadRoute(uploads), downloadRoute(uploads)],
    jobs: [
      { name: 'remove abandoned files', every: HOUR, run: (db) => uploads.sweep(db) },
      cleanStoredFiles(platform.storage),
    ],
    starterSets: [starterLinks],
  };
}
