import { translatedStarterSet } from '../../platform/db/starter-sets';
import type { Feature } from '../../platform/feature';
import { CenterRecord } from './center.entity';
import { CenterResolver } from './center.resolver';

export const centerEntities = [CenterRecord];

export function createCenters(): Feature {
  return {
    resolvers: [new CenterResolver()],
    starterSets: [translatedStarterSet('centers-1', 'centers.json', CenterRecord)],
  };
}
