import { In, LessThanOrEqual, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import type { Context } from '../../../platform/access/context';
import type { Novelty } from '../../../platform/contributions';
import {
  mapPage,
  paginate,
  withNodes,
  type Page,
  type PageRequest,
} from '../../../platform/db/paging';
import { isId } from '../../../platform/db/records';
import { PAGES } from '../../../shared/paths';
import { admittedCard, isVisible } from '../access';
import { CardRecord } from '../cards/card.entity';
import { ConversationRecord, MessageRecord } from './conversation.entity';
import { Conversation, ConversationMessage } from './conversation.types';

/** Those of a card whose other side she may still see, less the requests that she declined. */
function visibleTo(
  db: EntityManager,
  own: CardRecord | null,
): SelectQueryBuilder<ConversationRecord> {
  const query = db.createQueryBuilder(ConversationRecord, 'talk');
  if (!own) return query.where('false');
  return query.where(
    `(talk.asker_id = :own OR (talk.asked_id = :own AND talk.status <> 'DECLINED'))
     AND EXISTS (SELECT FROM cards card WHERE card.id IN (talk.asker_id, talk.asked_id) AND ${isVisible('card')})`,
    { own: own.id, me: own.accountId },
  );
}

export const otherSideOf = ({ askerId, askedId }: ConversationRecord, own: CardRecord): string =>
  askerId === own.id ? askedId : askerId;

async function present(
  db: EntityManager,
  own: CardRecord | null,
  rows: ConversationRecord[],
): Promise<Conversation[]> {
  if (!own) return [];
  const cards = await db.findBy(CardRecord, { id: In(rows.map((row) => otherSideOf(row, own))) });
  return rows.flatMap((row) => {
    const card = cards.find(({ id }) => id === otherSideOf(row, own));
    const isAsker = row.askerId === own.id;
    const state = row.status === 'ACCEPTED' ? 'OPEN' : isAsker ? 'SENT' : 'RECEIVED';
    const unread = isAsker ? row.askerUnread : row.askedUnread;
    return card ? [{ id: row.id, lastMessageAt: row.lastMessageAt, state, card, unread }] : [];
  });
}

export async function findOwn(
  db: EntityManager,
  ctx: Context,
  id: string,
): Promise<{ own: CardRecord; row: ConversationRecord } | null> {
  const own = await admittedCard(db, ctx);
  const row = own && isId(id) && (await visibleTo(db, own).andWhere({ id }).getOne());
  return row ? { own, row } : null;
}

export async function readConversation(ctx: Context, id: string): Promise<Conversation | null> {
  const found = await findOwn(ctx.db, ctx, id);
  return (found && (await present(ctx.db, found.own, [found.row]))[0]) ?? null;
}

export async function listConversations(
  ctx: Context,
  request: PageRequest,
): Promise<Page<Conversation>> {
  const own = await admittedCard(ctx.db, ctx);
  const order = { name: 'LAST_MESSAGE', key: 'talk.last_message_at', direction: 'DESC' } as const;
  const page = await paginate(visibleTo(ctx.db, own), request, order);
  return withNodes(page, await present(ctx.db, own, page.nodes));
}

export async function waitingConversations(ctx: Context): Promise<Novelty[]> {
  return (await listConversations(ctx, {})).nodes
    .filter(({ state, unread }) => state === 'RECEIVED' || unread > 0)
    .map(({ id, state, card, lastMessageAt }) => ({
      kind: state === 'RECEIVED' ? 'REQUEST' : 'MESSAGE',
      ...{
        title: card.name,
        language: null,
        page: `${PAGES.introductions}/${id}`,
        at: lastMessageAt,
      },
    }));
}

/** Newest first, as the holder of `own` sees them. Whoever calls it has checked the right to. */
export async function pageOfMessages(
  db: EntityManager,
  seen: { own: CardRecord; row: ConversationRecord; until?: Date } | null,
  request: PageRequest,
): Promise<Page<ConversationMessage>> {
  const query = db
    .createQueryBuilder(MessageRecord, 'message')
    .where(seen ? { conversationId: seen.row.id } : 'false');
  if (seen?.until) query.andWhere({ createdAt: LessThanOrEqual(seen.until) });
  const order = { name: 'POSITION', key: 'message.position', direction: 'DESC' } as const;
  const isAsker = seen?.row.askerId === seen?.own.id;
  return mapPage(await paginate(query, request, order), (message) => ({
    ...message,
    isOwn: message.byAsker === isAsker,
  }));
}
