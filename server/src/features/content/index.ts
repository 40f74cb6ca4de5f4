import type { Feature, Platform } from '../../platform/feature';
import { ContentEntryResolver } from './editing/entry.resolver';
import { ContentEntryService } from './editing/entry.service';
import { ContentEntryRecord } from './entry.entity';
import { LegalVersionRecord } from './legal/legal-version.entity';
import { PagesResolver } from './pages/pages.resolver';
import { contentStarterSets } from './starter';

export { legalVersions } from './legal/legal.service';
export { launchFacts } from './pages/pages.service';
export { readContent } from './reading';
export { contentStarterSet } from './starter';

export const contentEntities = [ContentEntryRecord, LegalVersionRecord];

export function createContent({ clock }: Platform): Feature {
  return {
    resolvers: [new ContentEntryResolver(new ContentEntryService(clock)), new PagesResolver()],
    starterSets: contentStarterSets(),
  };
}
