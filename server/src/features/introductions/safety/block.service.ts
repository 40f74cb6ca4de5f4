import type { EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../../platform/access/context';
import type { Limit } from '../../../platform/access/throttle';
import { DAY } from '../../../platform/clock';
import { findById, isId } from '../../../platform/db/records';
import type { Platform } from '../../../platform/feature';
import { findPair, pairOf } from '../../../platform/privacy/pairs';
import type { Repeat } from '../../../platform/privacy/retractions';
import { InputError, validate } from '../../../platform/validation';
import { reportSchema } from '../../../shared/validation/introductions';
import { lockCaller } from '../../accounts';
import { admittedCard, isVisible, ownCard } from '../access';
import { CardRecord } from '../cards/card.entity';
import { ConversationRecord } from '../conversations/conversation.entity';
import { refresh } from '../notices';
import { BlockRecord, ReportRecord } from './safety.entity';
import { CardBlock, EndedConversation } from './safety.types';

const REPORTS: Limit = { name: 'card-report', attempts: 10, per: DAY };

export function blocksOf(db: EntityManager, accountId: string): Promise<CardBlock[]> {
  return db.query(
    `SELECT block.id, block.created_at AS "createdAt", card.id AS "cardId", card.name
     FROM card_blocks block
     LEFT JOIN cards card ON card.account_id = blocked_id AND card.status = 'ADMITTED'
       AND card.created_at <= block.created_at
       AND NOT EXISTS (SELECT FROM card_blocks WHERE blocker_id = card.account_id AND blocked_id = $1)
     WHERE blocker_id = $1 ORDER BY block.created_at DESC`,
    [accountId],
  );
}

/** Those in which she was written to by someone who has since blocked her, or been taken down. */
export async function endedConversations(ctx: Context): Promise<EndedConversation[]> {
  const own = await admittedCard(ctx.db, ctx);
  if (!own) return [];
  return ctx.db
    .createQueryBuilder(ConversationRecord, 'talk')
    .innerJoin(CardRecord, 'card', 'card.id IN (talk.asker_id, talk.asked_id) AND card.id <> :own')
    .select(['card.id AS "cardId"', 'talk.last_message_at AS "lastMessageAt"'])
    .where(
      `((talk.asker_id = :own AND talk.status = 'ACCEPTED') OR (talk.asked_id = :own AND talk.status <> 'DECLINED'))
       AND NOT ${isVisible('card')}
       AND NOT EXISTS (SELECT FROM card_blocks WHERE blocker_id = :me AND blocked_id = card.account_id)`,
      { own: own.id, me: own.accountId },
    )
    .orderBy('talk.last_message_at', 'DESC')
    .getRawMany<EndedConversation>();
}

/** After a restore. */
export const blockAgain: Repeat = async (transaction, pair, createdAt) => {
  const ids = (await transaction.query<{ id: string }[]>('SELECT id FROM accounts')).map(
    ({ id }) => id,
  );
  const [blockerId, blockedId] = findPair(pair, ids, ids) ?? [];
  if (!blockerId || (await transaction.existsBy(BlockRecord, { blockerId, blockedId }))) return;
  await transaction.insert(BlockRecord, { blockerId, blockedId, createdAt });
};

/** What a member can do about another, who is not told. */
export class BlockService {
  constructor(private readonly platform: Platform) {}

  async block(ctx: Context, cardId: string): Promise<void> {
    await ctx.db.transaction((transaction) => this.add(transaction, ctx, cardId));
  }

  unblock(ctx: Context, id: string): Promise<void> {
    const { accountId } = requireSession(ctx);
    return ctx.db.transaction(async (transaction) => {
      const block =
        isId(id) && (await transaction.findOneBy(BlockRecord, { id, blockerId: accountId }));
      if (block) {
        await transaction.delete(BlockRecord, id);
        await this.platform.retractions.reinstate(transaction, 'BLOCK', [
          pairOf(accountId, block.blockedId),
        ]);
      }
      await refresh(transaction, accountId);
    });
  }

  /** It blocks too, as an admin may not look for a week. */
  async report(ctx: Context, cardId: string, input: { reason: string }): Promise<void> {
    const { reason } = validate(reportSchema, input);
    const { accountId: reporterId } = requireSession(ctx);
    await this.platform.throttle.count(REPORTS, reporterId);
    await ctx.db.transaction(async (transaction) => {
      const reportedId = await this.add(transaction, ctx, cardId);
      const createdAt = this.platform.clock.now();
      await transaction.insert(ReportRecord, { reporterId, reportedId, reason, createdAt });
    });
  }

  /** Not only of a card that she can see now: whoever blocks first must not escape a report. */
  private async add(transaction: EntityManager, ctx: Context, cardId: string): Promise<string> {
    const { id: blockerId } = await lockCaller(transaction, ctx);
    const other = await findById(transaction, CardRecord, cardId);
    const own = await ownCard(transaction, ctx);
    if (!own?.admittedAt || !other?.admittedAt || other.id === own.id)
      throw new InputError({ code: 'NOT_FOUND' });
    const block = { blockerId, blockedId: other.accountId };
    if (!(await transaction.existsBy(BlockRecord, block))) {
      await transaction.insert(BlockRecord, { ...block, createdAt: this.platform.clock.now() });
      await this.platform.retractions.record(transaction, 'BLOCK', [
        pairOf(blockerId, block.blockedId),
      ]);
    }
    for (const accountId of Object.values(block)) await refresh(transaction, accountId);
    return other.accountId;
  }
}
