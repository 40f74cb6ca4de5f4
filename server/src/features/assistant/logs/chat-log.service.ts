import { In, Not, type EntityManager } from 'typeorm';
import { requireSession, signedIn, type Context } from '../../../platform/access/context';
import { DAY, fromNow, type Clock } from '../../../platform/clock';
import { mapPage, paginate, type Page } from '../../../platform/db/paging';
import { whereFoldedWordsMatch } from '../../../platform/db/search';
import { announce } from '../../../platform/events/event-bus';
import type { AuditLog } from '../../../platform/privacy/audit-log';
import type { Retractions } from '../../../platform/privacy/retractions';
import type { ReplyDetails } from '../../../shared/chat';
import { cleanText } from '../../../shared/validation/fields';
import { namesOfAccounts } from '../../accounts';
import { ChatDayRecord, ChatLogRecord, ChatWordRecord } from './chat-log.entity';
import type { ChatDay, ChatLog, ChatLogsArgs, ChatTheme } from './chat-log.types';
import { STOP_WORDS } from './stop-words';
import { chatQuestions } from './unanswered';

const THEMES = 50;
const MOST_DAYS_PLOTTED = 90;
/** Small enough that chats carry on between batches. */
const PURGE_BATCH = 500;

export class ChatLogService {
  constructor(
    private readonly clock: Clock,
    private readonly audit: AuditLog,
    private readonly retractions: Retractions,
    private readonly retentionDays: number,
  ) {}

  /** Resolves to the log's id. */
  record(
    ctx: Context,
    question: string,
    reply: string,
    { kind, mode, language }: Omit<ReplyDetails, 'id'>,
  ): Promise<string> {
    return ctx.db.transaction(async (transaction) => {
      const [{ id }] = await transaction.query<[{ id: string }]>(
        `INSERT INTO chat_logs (created_at, user_id, kind, mode, language, unanswered,
           user_message, search_text, assistant_message)
         VALUES ($1, $2, upper($3), upper($4), $5, $3 = 'unknown', $6, fold_for_search($6), $7)
         RETURNING id`,
        [
          this.clock.now(),
          signedIn(ctx)?.accountId ?? null,
          kind,
          mode,
          language,
          question,
          cleanText(reply),
        ],
      );
      await announce(transaction, 'CHAT_LOG', id);
      return id;
    });
  }

  async list(ctx: Context, args: ChatLogsArgs): Promise<Page<ChatLog>> {
    await this.audit.recordRead(ctx, 'CHAT_LOGS_READ');
    const { search, unanswered } = args.filter ?? {};
    const query = ctx.db.createQueryBuilder(ChatLogRecord, 'log');
    if (typeof unanswered === 'boolean') query.where(unanswered ? 'unanswered' : 'NOT unanswered');
    whereFoldedWordsMatch(query, 'log.search_text', search);

    const found = await paginate(query, args);
    const names = await namesOfAccounts(
      ctx.db,
      found.nodes.flatMap(({ userId }) => userId ?? []),
    );
    const page = mapPage(found, (log) => ({
      ...log,
      author: names.find(({ id }) => id === log.userId) ?? null,
    }));
    if (search || typeof unanswered === 'boolean') return page;
    // Adding up the days is far quicker than counting the logs.
    const total = (await ctx.db.sum(ChatDayRecord, 'questions')) ?? 0;
    return { nodes: page.nodes, pageInfo: page.pageInfo, totalCount: Promise.resolve(total) };
  }

  async themes(ctx: Context, hideStopWords: boolean): Promise<ChatTheme[]> {
    // With few chats, a word that was used once is a theme, and it may be a child's name.
    await this.audit.recordRead(ctx, 'CHAT_LOGS_READ');
    return ctx.db.find(ChatWordRecord, {
      where: hideStopWords ? { word: Not(In(STOP_WORDS)) } : {},
      order: { count: 'DESC', word: 'ASC' },
      take: THEMES,
    });
  }

  /** Every day up to today, quiet ones too, but none whose logs have been purged. */
  days(ctx: Context): Promise<ChatDay[]> {
    return ctx.db.query(
      `SELECT to_char($1::date - back, 'YYYY-MM-DD') AS day,
         coalesce(questions, 0) AS questions, coalesce(unknown, 0) AS unknown
       FROM generate_series(0, $2::integer - 1) AS back
       LEFT JOIN chat_days ON day = $1::date - back ORDER BY back DESC`,
      [
        this.clock.now().toISOString().slice(0, 10),
        Math.min(this.retentionDays, MOST_DAYS_PLOTTED),
      ],
    );
  }

  async dismiss(ctx: Context, id: string): Promise<void> {
    await ctx.db.transaction((transaction) => chatQuestions.markHandled(transaction, id));
  }

  countOf(db: EntityManager, userId: string): Promise<number> {
    return db.countBy(ChatLogRecord, { userId });
  }

  async deleteOwn(ctx: Context): Promise<void> {
    const { accountId: id } = requireSession(ctx);
    await ctx.db.transaction(async (transaction) => {
      await transaction.delete(ChatLogRecord, { userId: id });
      await this.retractions.record(transaction, 'CHATS', [id]);
      await this.audit.record(transaction, { action: 'CHATS_DELETED', actorId: id, subjectId: id });
      await announce(transaction, 'CHAT_LOG', null);
    });
  }

  async purge(db: EntityManager, stopping: AbortSignal): Promise<void> {
    const cutoff = fromNow(this.clock, -this.retentionDays * DAY);
    let purged = 0;
    while (!stopping.aborted) {
      const [, count] = await db.query<[unknown, number]>(
        `DELETE FROM chat_logs WHERE id = ANY(ARRAY(
           SELECT id FROM chat_logs WHERE created_at < $1
           ORDER BY created_at LIMIT ${PURGE_BATCH} FOR UPDATE SKIP LOCKED))`,
        [cutoff],
      );
      purged += count;
      if (count < PURGE_BATCH) break;
      // The embedded database never yields to waiting requests by itself.
      await new Promise(setImmediate);
    }
    if (purged > 0) await announce(db, 'CHAT_LOG', null);
    stopping.throwIfAborted();
  }
}
