import type { MigrationClass } from '../platform/db/data-source';
import { Foundation1798000000000 } from './1798000000000-foundation';
import { Assistant1798000001000 } from './1798000001000-assistant';
import { Curation1798000002000 } from './1798000002000-curation';
import { VariantLibrary1798000003000 } from './1798000003000-variant-library';
import { Privacy1798000004000 } from './1798000004000-privacy';
import { Content1798000005000 } from './1798000005000-content';
import { Study1798000006000 } from './1798000006000-study';
import { LargeLists1798000008000 } from './1798000008000-large-lists';
import { Newsletter1798000009000 } from './1798000009000-newsletter';
import { Jobs1798000010000 } from './1798000010000-jobs';
import { AffectedPeople1798000011000 } from './1798000011000-affected-people';
import { WriteReceipts1798000012000 } from './1798000012000-write-receipts';
import { OriginalLanguage1798000012500 } from './1798000012500-original-language';
import { AnswersAsContent1798000013000 } from './1798000013000-answers-as-content';
import { StarterEntries1798000013100 } from './1798000013100-starter-entries';
import { Revisions1798000013200 } from './1798000013200-revisions';
import { SharedTranslations1798000014000 } from './1798000014000-shared-translations';
import { ProvedAddresses1798000015000 } from './1798000015000-proved-addresses';
import { Retractions1798000016000 } from './1798000016000-retractions';
import { MailDelivery1798000017000 } from './1798000017000-mail-delivery';
import { VariantCuration1798000019000 } from './1798000019000-variant-curation';
import { UnhelpfulReplies1798000020000 } from './1798000020000-unhelpful-replies';
import { NewsAndPeople1798000021000 } from './1798000021000-news-and-people';
import { DiariesAndIntroductions1798000022000 } from './1798000022000-diaries-and-introductions';
import { WatchAndReleases1798000023000 } from './1798000023000-watch-and-releases';
import { SearchIndexes1798000024000 } from './1798000024000-search-indexes';
import { PdfPlacesAndCardIndexes1798000025000 } from './1798000025000-pdf-places-and-card-indexes';

/** Forward only. A released migration is never edited: add another. */
export const migrations: MigrationClass[] = [
  Foundation1798000000000,
  Assistant1798000001000,
  Curation1798000002000,
  VariantLibrary1798000003000,
  Privacy1798000004000,
  Content1798000005000,
  Study1798000006000,
  LargeLists1798000008000,
  Newsletter1798000009000,
  Jobs1798000010000,
  AffectedPeople1798000011000,
  WriteReceipts1798000012000,
  OriginalLanguage1798000012500,
  AnswersAsContent1798000013000,
  StarterEntries1798000013100,
  Revisions1798000013200,
  SharedTranslations1798000014000,
  ProvedAddresses1798000015000,
  Retractions1798000016000,
  MailDelivery1798000017000,
  VariantCuration1798000019000,
  UnhelpfulReplies1798000020000,
  NewsAndPeople1798000021000,
  DiariesAndIntroductions1798000022000,
  WatchAndReleases1798000023000,
  SearchIndexes1798000024000,
  PdfPlacesAndCardIndexes1798000025000,
];
