import type { Feature, Platform } from '../../platform/feature';
import { AnswerResolver } from './answers/answer.resolver';
import type { ChatQuestions } from './editing/chat-questions';
import { ContentEntryResolver } from './editing/entry.resolver';
import { ContentEntryService } from './editing/entry.service';
import { ListingService } from './editing/listing.service';
import { ContentEntryRecord } from './entry.entity';
import { ContentHistoryResolver } from './history/history.resolver';
import { HistoryService } from './history/history.service';
import { LegalVersionRecord } from './legal/legal-version.entity';
import { PagesResolver } from './pages/pages.resolver';
import { listContentPages } from './pages/public-pages';
import { entryHistory } from './saving';
import { contentSearch } from './search/sources';
import { readShippedEntries } from './starter/files';
import { StarterEntryRecord } from './starter/starter-entry.entity';
import { syncStarterEntries } from './starter/sync';

export { legalVersions } from './legal/legal.service';
export { launchFacts } from './pages/pages.service';
export { publishedEntries, type EntryOf } from './reading';
export { entryAt } from './slugs';
export type { ChatQuestions };

export const contentEntities = [ContentEntryRecord, LegalVersionRecord, StarterEntryRecord];

export function createContent(
  { audit, clock, retractions }: Platform,
  chats: ChatQuestions,
): Feature {
  const listing = new ListingService(chats, audit);
  const history = new HistoryService(clock, chats, retractions);
  return {
    resolvers: [
      new ContentEntryResolver(new ContentEntryService(clock, chats), listing),
      new ContentHistoryResolver(history, listing),
      new AnswerResolver(),
      new PagesResolver(),
    ],
    publicPages: listContentPages,
    search: contentSearch(),
    starterSets: [
      {
        name: null,
        load: async (transaction, now) =>
          syncStarterEntries(transaction, await readShippedEntries(), now),
      },
    ],
    personalData: entryHistory.asPersonalData('contentEdits'),
    repeats: { CONTENT_ENTRY: (transaction, id) => history.purgeAgain(transaction, id) },
  };
}
