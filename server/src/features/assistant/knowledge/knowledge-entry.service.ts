import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import type { Context } from '../../../platform/access/context';
import type { Clock } from '../../../platform/clock';
import { mapPage, paginate, type Page } from '../../../platform/db/paging';
import { firstVersion, lockById, nextVersion } from '../../../platform/db/records';
import { recordReview, reviewStates } from '../../../platform/db/reviews';
import { whereWordsMatch } from '../../../platform/db/search';
import { announce } from '../../../platform/events/event-bus';
import type { AuditLog } from '../../../platform/privacy/audit-log';
import { InputError, validate } from '../../../platform/validation';
import { LANGUAGES, type Language } from '../../../shared/languages';
import { knowledgeEntrySchema } from '../../../shared/validation/knowledge';
import { reviewSchema } from '../../../shared/validation/translations';
import { markHandled, questionsOf } from '../logs/chat-log.service';
import { KnowledgeEntryRecord, shownTextOf } from './knowledge-entry.entity';
import type {
  KnowledgeEntriesArgs,
  KnowledgeEntry,
  KnowledgeEntryInput,
  KnowledgeText,
} from './knowledge-entry.types';
import { quotes } from './quotes';

type Columns = Pick<KnowledgeEntryRecord, 'text' | 'sources' | 'published'>;

export class KnowledgeEntryService {
  constructor(
    private readonly clock: Clock,
    private readonly audit: AuditLog,
  ) {}

  async list(ctx: Context, args: KnowledgeEntriesArgs): Promise<Page<KnowledgeEntry>> {
    const { search, published } = args.filter ?? {};
    const query = ctx.db.createQueryBuilder(KnowledgeEntryRecord, 'entry');
    if (typeof published === 'boolean') query.where({ published });
    whereWordsMatch(query, [`jsonb_path_query_array(entry.text, '$.*.*')`], search);
    const page = await paginate(query, args);
    const questions = await questionsOf(ctx.db, page.nodes);
    if (questions.size > 0) await this.audit.recordRead(ctx, 'CHAT_LOGS_READ');
    return mapPage(page, (entry) => present(entry, questions));
  }

  /** One that a chat prompted always starts as a draft, and takes nothing from the chat. */
  create(
    ctx: Context,
    input: KnowledgeEntryInput,
    chatLogId: string | null,
  ): Promise<KnowledgeEntry> {
    const columns = columnsOf(chatLogId === null ? input : { ...input, published: false });
    return this.save(ctx, async (transaction) =>
      transaction.save(KnowledgeEntryRecord, {
        ...columns,
        ...firstVersion(this.clock.now()),
        slug: randomUUID(),
        related: [],
        reviews: {},
        chatLogId: chatLogId === null ? null : await markHandled(transaction, chatLogId),
      }),
    );
  }

  update(
    ctx: Context,
    id: string,
    input: KnowledgeEntryInput,
    expectedVersion?: number | null,
  ): Promise<KnowledgeEntry> {
    return this.save(ctx, async (transaction) => {
      const before = await lockById(transaction, KnowledgeEntryRecord, id);
      const changes = {
        ...columnsOf({ ...before, ...before.text, ...input }),
        ...nextVersion(before, expectedVersion, this.clock.now()),
      };
      await transaction.update(KnowledgeEntryRecord, id, changes);
      return { ...before, ...changes };
    });
  }

  /** Only of the version that the admin had before her. With no input, it withdraws them all. */
  review(
    ctx: Context,
    seen: { id: string; version: number },
    input?: object | null,
  ): Promise<void> {
    const review = input ? validate(reviewSchema, input) : null;
    return ctx.db.transaction(async (transaction) => {
      const entry = await lockById(transaction, KnowledgeEntryRecord, seen.id);
      if (entry.version !== seen.version) throw new InputError({ code: 'EDITED_ELSEWHERE' });
      const reviews = recordReview(entry.reviews, shownTextOf(entry), review);
      await transaction.update(KnowledgeEntryRecord, entry.id, { reviews });
      await announce(transaction, 'KNOWLEDGE_ENTRY', entry.id);
    });
  }

  delete(ctx: Context, id: string): Promise<string> {
    return ctx.db.transaction(async (transaction) => {
      const entry = await lockById(transaction, KnowledgeEntryRecord, id);
      await transaction.delete(KnowledgeEntryRecord, id);
      await announce(transaction, 'KNOWLEDGE_ENTRY', entry.id);
      return entry.id;
    });
  }

  private async save(
    ctx: Context,
    write: (transaction: EntityManager) => Promise<KnowledgeEntryRecord>,
  ): Promise<KnowledgeEntry> {
    const entry = await ctx.db.transaction(async (transaction) =>
      finishSaving(transaction, await write(transaction)),
    );
    if (entry.promptedBy) await this.audit.recordRead(ctx, 'CHAT_LOGS_READ');
    return entry;
  }
}

function columnsOf(input: object): Columns {
  const { sources, published, ...texts } = validate(knowledgeEntrySchema, input);
  const text: Columns['text'] = {};
  for (const language of LANGUAGES) {
    const { question, answer, phrasings, keywords } = texts[language];
    if (question) text[language] = { question, answer: answer ?? '', phrasings, keywords };
  }
  return { text, sources, published };
}

async function finishSaving(
  transaction: EntityManager,
  record: KnowledgeEntryRecord,
): Promise<KnowledgeEntry> {
  const entry = present(record, await questionsOf(transaction, [record]));
  if (entry.promptedBy) refuseQuotes(entry, entry.promptedBy);
  await announce(transaction, 'KNOWLEDGE_ENTRY', entry.id);
  return entry;
}

/** In drafts too: a draft outlives the log, and after that nothing could be compared. */
function refuseQuotes(entry: KnowledgeEntry, message: string): void {
  const problems = LANGUAGES.flatMap((language) =>
    Object.entries({ ...entry[language] })
      .filter(([, written]) => quotes(String(written), message))
      .map(([name]) => ({ code: 'QUOTES_CHAT' as const, field: `${language}.${name}` })),
  );
  if (problems.length > 0) throw new InputError(...problems);
}

function present(
  record: KnowledgeEntryRecord,
  questions: Map<string | null, string>,
): KnowledgeEntry {
  function textIn(language: Language): KnowledgeText | null {
    const text = record.text[language];
    return text ? { phrasings: [], keywords: [], ...text } : null;
  }
  const promptedBy = questions.get(record.chatLogId) ?? null;
  const reviews = reviewStates(record.reviews, shownTextOf(record));
  return { ...record, reviews, en: textIn('en'), ru: textIn('ru'), pt: textIn('pt'), promptedBy };
}
