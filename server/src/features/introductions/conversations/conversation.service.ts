import { MoreThan, type EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../../platform/access/context';
import type { Limit } from '../../../platform/access/throttle';
import { DAY, HOUR } from '../../../platform/clock';
import type { Platform } from '../../../platform/feature';
import { InputError, validate } from '../../../platform/validation';
import {
  messageSchema,
  REQUESTS_A_DAY,
  requestSchema,
} from '../../../shared/validation/introductions';
import { conversationOf, holdPair, type Pair } from '../access';
import { CardRecord } from '../cards/card.entity';
import { Notices, refresh } from '../notices';
import { ConversationRecord, MessageRecord } from './conversation.entity';
import { findOwn, otherSideOf } from './reading';

/** By account, so that a new card brings no more. */
const REQUESTS: Limit = { name: 'introduction', attempts: REQUESTS_A_DAY, per: DAY };
const MESSAGES: Limit = { name: 'conversation', attempts: 120, per: HOUR };

export class ConversationService {
  constructor(
    private readonly platform: Platform,
    private readonly notices: Notices,
  ) {}

  /** Asking twice sends nothing twice. Asking one who has asked her is a yes. */
  async request(ctx: Context, cardId: string, input: { note: string }): Promise<string> {
    const { clock, throttle } = this.platform;
    const { note } = validate(requestSchema, input);
    if (!(await throttle.allows(REQUESTS, requireSession(ctx).accountId))) {
      throw new InputError({ code: 'TOO_MANY_REQUESTS', limit: REQUESTS_A_DAY });
    }
    return ctx.db.transaction(async (transaction) => {
      const pair = await holdPair(transaction, ctx, cardId);
      const known = await conversationOf(transaction, pair);
      if (known?.askerId === pair.own.id) return known.id;
      const now = clock.now();
      const row = await transaction.save(
        ConversationRecord,
        known
          ? { ...known, status: 'ACCEPTED' as const }
          : {
              ...{ askerId: pair.own.id, askedId: pair.other.id, status: 'ASKED' as const },
              ...{ createdAt: now, lastMessageAt: now, askerUnread: 0, askedUnread: 0 },
            },
      );
      await this.write(transaction, pair, row, note);
      return row.id;
    });
  }

  /** After a no, nothing reaches the asker: no event, no mail and no change in what she sees. */
  answer(ctx: Context, id: string, accepts: boolean): Promise<void> {
    return this.hold(ctx, id, async (transaction, { own, other }, row) => {
      if (row.askedId !== own.id) throw new InputError({ code: 'NOT_FOUND' });
      if (row.status === 'ACCEPTED') return;
      // The yes is itself something for the asker to open.
      const changes = accepts
        ? { status: 'ACCEPTED' as const, askerUnread: 1, lastMessageAt: this.platform.clock.now() }
        : { status: 'DECLINED' as const };
      await transaction.update(ConversationRecord, id, { ...changes, askedUnread: 0 });
      await refresh(transaction, own.accountId);
      if (accepts) await this.notices.tell(transaction, other);
    });
  }

  async send(ctx: Context, id: string, input: { body: string }): Promise<void> {
    const { body } = validate(messageSchema, input);
    await this.platform.throttle.count(MESSAGES, requireSession(ctx).accountId);
    await this.hold(ctx, id, (transaction, pair, row) => {
      if (row.status !== 'ACCEPTED') throw new InputError({ code: 'NOT_FOUND' });
      return this.write(transaction, pair, row, body);
    });
  }

  /** The other side is never told. */
  markRead(ctx: Context, id: string): Promise<void> {
    return this.hold(ctx, id, async (transaction, { own }, row) => {
      await transaction.update(
        ConversationRecord,
        id,
        row.askerId === own.id ? { askerUnread: 0 } : { askedUnread: 0 },
      );
      const hasMore = await transaction.existsBy(ConversationRecord, [
        { askerId: own.id, askerUnread: MoreThan(0) },
        { askedId: own.id, askedUnread: MoreThan(0) },
      ]);
      if (!hasMore) await transaction.update(CardRecord, own.id, { hasNews: false });
    });
  }

  private hold(
    ctx: Context,
    id: string,
    act: (transaction: EntityManager, pair: Pair, row: ConversationRecord) => Promise<void>,
  ): Promise<void> {
    return ctx.db.transaction(async (transaction) => {
      const found = await findOwn(transaction, ctx, id);
      if (!found) throw new InputError({ code: 'NOT_FOUND' });
      const pair = await holdPair(transaction, ctx, otherSideOf(found.row, found.own));
      await act(transaction, pair, (await conversationOf(transaction, pair))!);
    });
  }

  private async write(
    transaction: EntityManager,
    { own, other }: Pair,
    row: ConversationRecord,
    body: string,
  ): Promise<void> {
    const now = this.platform.clock.now();
    const byAsker = row.askerId === own.id;
    await transaction.insert(MessageRecord, {
      conversationId: row.id,
      byAsker,
      body,
      createdAt: now,
    });
    const unread = byAsker
      ? { askedUnread: row.askedUnread + 1 }
      : { askerUnread: row.askerUnread + 1 };
    await transaction.update(ConversationRecord, row.id, { ...unread, lastMessageAt: now });
    await refresh(transaction, own.accountId);
    await this.notices.tell(transaction, other);
  }
}
