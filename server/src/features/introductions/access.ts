// Who sees whom. No role counts here: an admin with no admitted card sees what any member sees.
import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { requireSession, type Context } from '../../platform/access/context';
import { takeTurn } from '../../platform/db/data-source';
import { isId } from '../../platform/db/records';
import { InputError } from '../../platform/validation';
import { lockCaller } from '../accounts';
import { CardRecord } from './cards/card.entity';
import { ConversationRecord } from './conversations/conversation.entity';

/** Of a card under this alias: the account `:me` may see it. A block hides both from each other. */
export const isVisible = (card: string): string => `(
  ${card}.status = 'ADMITTED' AND ${card}.account_id <> :me
  AND ${card}.account_id NOT IN (
    SELECT blocked_id FROM card_blocks WHERE blocker_id = :me
    UNION ALL SELECT blocker_id FROM card_blocks WHERE blocked_id = :me))`;

export const ownCard = (db: EntityManager, ctx: Context): Promise<CardRecord | null> =>
  db.findOneBy(CardRecord, { accountId: requireSession(ctx).accountId });

export const admittedCard = (db: EntityManager, ctx: Context): Promise<CardRecord | null> =>
  db.findOneBy(CardRecord, { accountId: requireSession(ctx).accountId, status: 'ADMITTED' });

/** With no card of her own, none. */
export function cardsSeenBy(
  db: EntityManager,
  own: CardRecord | null,
): SelectQueryBuilder<CardRecord> {
  return db
    .createQueryBuilder(CardRecord, 'card')
    .where(own ? isVisible('card') : 'false', { me: own?.accountId });
}

export interface Pair {
  own: CardRecord;
  other: CardRecord;
}

/** Until the transaction ends, neither card can go, and nothing else happens between the two. */
export async function holdPair(
  transaction: EntityManager,
  ctx: Context,
  otherId: string,
): Promise<Pair> {
  await lockCaller(transaction, ctx);
  const own = await admittedCard(transaction, ctx);
  if (!own) throw new InputError({ code: 'CARD_NOT_ADMITTED' });
  if (!isId(otherId)) throw new InputError({ code: 'NOT_FOUND' });
  await takeTurn(transaction, [own.id, otherId.toLowerCase()].sort().join());
  const other = await cardsSeenBy(transaction, own)
    .andWhere({ id: otherId })
    .setLock('for_key_share')
    .getOne();
  if (!other) throw new InputError({ code: 'NOT_FOUND' });
  return { own, other };
}

export function conversationOf(
  db: EntityManager,
  { own, other }: Pair,
): Promise<ConversationRecord | null> {
  return db.findOneBy(ConversationRecord, [
    { askerId: own.id, askedId: other.id },
    { askerId: other.id, askedId: own.id },
  ]);
}
