import type { Context } from '../../../platform/access/context';
import { mapPage, paginate, type Order, type Page } from '../../../platform/db/paging';
import { reviewStates } from '../../../platform/db/reviews';
import { whereWordsMatch } from '../../../platform/db/search';
import { translationStates, wordsInAllLanguages } from '../../../platform/db/translations';
import type { AuditLog } from '../../../platform/privacy/audit-log';
import { proseOf } from '../../../shared/translations';
import {
  CONTENT,
  CONTENT_KINDS,
  reviewerOf,
  type ContentKind,
} from '../../../shared/validation/content';
import { ContentEntryRecord } from '../entry.entity';
import { IN_ORDER, nameOf } from '../reading';
import { correctionsOf } from '../starter/corrections';
import { requireEditor } from './access';
import type { ChatQuestions } from './chat-questions';
import type { ContentEntry, ContentEntryPageArgs, ContentTasks } from './entry.types';

const needsTranslating = (entry: ContentEntryRecord): boolean =>
  Object.keys(proseOf(entry.text)).length > 0 &&
  translationStates(entry).some(({ status }) => status !== 'CURRENT');

const needsReview = (entry: ContentEntryRecord): boolean =>
  Boolean(reviewerOf(entry.kind, entry.facts)) && !reviewStates(entry).some(({ holds }) => holds);

/** Where she does not choose the order, what she has just added comes first. */
const orderOf = (kind: ContentKind): Order => ({
  name: 'POSITION',
  key: 'entry.position',
  direction: CONTENT[kind].list === 'sorted' ? 'DESC' : 'ASC',
});

/** Entries as their editors see them: drafts too, and in every language. */
export class ListingService {
  constructor(
    private readonly chats: ChatQuestions,
    private readonly audit: AuditLog,
  ) {}

  async list(ctx: Context, kind: ContentKind | null | undefined): Promise<ContentEntry[]> {
    requireEditor(ctx, kind);
    const where = kind ? { kind } : {};
    const entries = await ctx.db.find(ContentEntryRecord, { where, order: IN_ORDER });
    return entries.map(await this.presenterOf(ctx, entries));
  }

  async page(ctx: Context, args: ContentEntryPageArgs): Promise<Page<ContentEntry>> {
    const { kind, filter } = args;
    requireEditor(ctx, kind);
    const query = ctx.db.createQueryBuilder(ContentEntryRecord, 'entry').where({ kind });
    if (typeof filter?.published === 'boolean') query.andWhere({ published: filter.published });
    if (filter?.hasCorrection) {
      query.andWhere('entry.id IN (SELECT entry_id FROM starter_entries WHERE offer IS NOT NULL)');
    }
    const texts = [...wordsInAllLanguages('entry'), `entry.facts ->> 'title'`, 'entry.slug'];
    whereWordsMatch(query, texts, filter?.search);
    const page = await paginate(query, args, orderOf(kind));
    return mapPage(page, await this.presenterOf(ctx, page.nodes));
  }

  async one(ctx: Context, entry: ContentEntryRecord): Promise<ContentEntry> {
    return (await this.presenterOf(ctx, [entry]))(entry);
  }

  async tasks({ db }: Context): Promise<ContentTasks[]> {
    const all = await db.find(ContentEntryRecord);
    const corrections = await correctionsOf(db, all);
    return CONTENT_KINDS.map((kind) => {
      const count = (test: (entry: ContentEntryRecord) => boolean): number =>
        all.filter((entry) => entry.kind === kind && test(entry)).length;
      return {
        kind,
        drafts: count(({ published }) => !published),
        translations: count(needsTranslating),
        reviews: count(needsReview),
        corrections: count(({ id }) => corrections.has(id)),
      };
    });
  }

  private async presenterOf(
    ctx: Context,
    entries: ContentEntryRecord[],
  ): Promise<(entry: ContentEntryRecord) => ContentEntry> {
    const corrections = await correctionsOf(ctx.db, entries);
    const questions = await this.chats.questionsOf(ctx.db, entries);
    if (questions.size > 0) await this.audit.recordRead(ctx, 'CHAT_LOGS_READ');
    return (entry) => ({
      ...entry,
      name: nameOf(entry, ctx.language),
      values: { ...entry.facts, ...entry.text },
      translations: translationStates(entry),
      reviews: reviewStates(entry),
      promptedBy: questions.get(entry.chatLogId) ?? null,
      correction: corrections.get(entry.id) ?? null,
    });
  }
}
