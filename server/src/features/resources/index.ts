import type { Feature, Platform } from '../../platform/feature';
import type { UploadService } from '../files';
import { novelties, showsFile, tasks, translatables } from './contributions';
import { ResourceHistoryResolver } from './history.resolver';
import { HistoryService } from './history.service';
import { ResourceRecord } from './resource.entity';
import { ResourceResolver } from './resource.resolver';
import { ResourceService } from './resource.service';
import { resourceHistory } from './saving';
import { indexOfResources, librarySearch } from './search';
import { starterLinks } from './starter';

export const resourceEntities = [ResourceRecord];

export function createResources(platform: Platform, uploads: UploadService): Feature {
  const resources = new ResourceService(uploads, indexOfResources(), platform.clock);
  const history = new HistoryService(platform, uploads);
  return {
    resolvers: [new ResourceResolver(resources), new ResourceHistoryResolver(history)],
    search: [librarySearch(resources)],
    tasks,
    novelties,
    showsFile,
    translatables: translatables(platform.clock),
    jobs: [resourceHistory.binJob(platform.clock, 'resources')],
    starterSets: [starterLinks],
    personalData: resourceHistory.asPersonalData('resourceEdits'),
    repeats: { RESOURCE: (transaction, id) => history.forget(transaction, id) },
  };
}
