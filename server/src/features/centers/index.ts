import type { Feature } from '../../platform/feature';
import { contentStarterSet } from '../content';
import { CenterResolver } from './center.resolver';

export function createCenters(): Feature {
  return {
    resolvers: [new CenterResolver()],
    starterSets: [contentStarterSet('centers-1', 'CENTER', 'centers.json')],
  };
}
