import type { Feature, Platform } from '../../platform/feature';
import type { UploadService } from '../files';
import { AnswerResolver } from './answers/answer.resolver';
import { novelties, showsFile, tasks, translatables } from './contributions';
import type { ChatQuestions } from './editing/chat-questions';
import { ContentEntryResolver } from './editing/entry.resolver';
import { ContentEntryService } from './editing/entry.service';
import { ListingService } from './editing/listing.service';
import { ContentEntryRecord } from './entry.entity';
import { ContentHistoryResolver } from './history/history.resolver';
import { HistoryService } from './history/history.service';
import { LegalVersionRecord } from './legal/legal-version.entity';
import type { Mailings } from './mailings';
import { newsRoutes } from './news/news.routes';
import { PostResolver } from './news/post.resolver';
import { PagesResolver } from './pages/pages.resolver';
import { listContentPages } from './pages/public-pages';
import { ResearchResolver } from './research/research.resolver';
import { entryHistory } from './saving';
import { contentSearch } from './search/sources';
import { readShippedEntries } from './starter/files';
import { StarterEntryRecord } from './starter/starter-entry.entity';
import { syncStarterEntries } from './starter/sync';

export { legalVersions } from './legal/legal.service';
export { plainTextOf } from './news/post-text';
export { findPost, markReleased, type PostEntry } from './news/posts';
export { dataLicence, launchFacts, readSite } from './pages/pages.service';
export { publishedEntries, type EntryOf } from './reading';
export { datedStatement, treatmentVersion } from './research/treatment';
export { heldEntries, noteTrialsChecked, saveTrial, type TrialFacts } from './research/trials';
export { entryAt } from './slugs';
export type { ChatQuestions };

export const contentEntities = [ContentEntryRecord, LegalVersionRecord, StarterEntryRecord];

interface Partners {
  chats: ChatQuestions;
  uploads: UploadService;
  mailings: Mailings;
}

export function createContent(
  { audit, clock, retractions }: Platform,
  { chats, uploads, mailings }: Partners,
): Feature {
  const listing = new ListingService(chats, audit);
  const history = new HistoryService(clock, chats, retractions, uploads, mailings);
  return {
    resolvers: [
      new ContentEntryResolver(new ContentEntryService(clock, chats, mailings), listing),
      new ContentHistoryResolver(history, listing),
      new AnswerResolver(),
      new PagesResolver(),
      new PostResolver(),
      new ResearchResolver(),
    ],
    routes: newsRoutes,
    tasks: (db) => tasks(db, clock.now()),
    novelties,
    showsFile,
    translatables: translatables(clock),
    jobs: [entryHistory.binJob(clock, 'content')],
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
    repeats: {
      CONTENT_ENTRY: (transaction, id) => history.purgeAgain(transaction, id),
      CONTENT_HISTORY: (transaction, id) => history.purgeHistoryAgain(transaction, id),
    },
  };
}
