// The list of questions that wait for staff: those the assistant could not answer, or answered badly.
import { In, type EntityManager } from 'typeorm';
import { isId, lockById } from '../../../platform/db/records';
import { announce } from '../../../platform/events/event-bus';
import type { ChatQuestions } from '../../content';
import { ChatLogRecord } from './chat-log.entity';

/** SQL for folded text less its punctuation and spaces, in which twins differ. */
const bare = (folded: string): string =>
  `regexp_replace(${folded}, '[[:space:][:punct:]«»“”‘’…–—¿¡]+', '', 'g')`;

async function change(db: EntityManager, sql: string, values: unknown[]): Promise<void> {
  const [, count] = await db.query<[unknown, number]>(`UPDATE chat_logs SET ${sql}`, values);
  if (count > 0) await announce(db, 'CHAT_LOG', null);
}

/** A second tap changes nothing, so it cannot bring back what staff have dealt with. */
export async function markUnhelpful(db: EntityManager, id: unknown): Promise<void> {
  if (typeof id !== 'string' || !isId(id)) return;
  await db.transaction((transaction) =>
    change(transaction, 'unhelpful = true, unanswered = true WHERE id = $1 AND NOT unhelpful', [
      id,
    ]),
  );
}

export const chatQuestions: ChatQuestions = {
  async markHandled(transaction, id) {
    const log = await lockById(transaction, ChatLogRecord, id);
    await transaction.update(ChatLogRecord, log.id, { unanswered: false });
    await announce(transaction, 'CHAT_LOG', log.id);
    return log.id;
  },

  markTwinsHandled: (transaction, chatLogId, wordings) =>
    change(
      transaction,
      `unanswered = false WHERE unanswered AND ${bare('search_text')} IN (
         SELECT ${bare('search_text')} FROM chat_logs WHERE id = $1
         UNION SELECT ${bare('fold_for_search(wording)')} FROM unnest($2::text[]) AS wording)`,
      [chatLogId, wordings],
    ),

  reopen: (transaction, id) =>
    change(transaction, `unanswered = true WHERE id = $1 AND (kind = 'UNKNOWN' OR unhelpful)`, [
      id,
    ]),

  async questionsOf(db, records) {
    const logs = await db.findBy(ChatLogRecord, {
      id: In(records.flatMap(({ chatLogId }) => chatLogId ?? [])),
    });
    return new Map(logs.map(({ id, userMessage }) => [id, userMessage]));
  },
};
