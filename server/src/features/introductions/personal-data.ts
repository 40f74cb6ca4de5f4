import type { PersonalData } from '../../platform/privacy/personal-data';
import { CardRecord } from './cards/card.entity';
import { refreshPartners } from './notices';
import { blocksOf } from './safety/block.service';
import { ReportRecord } from './safety/safety.entity';

/** Another member's no, block or report is that member's secret, and stays out. */
export const introductionsData: PersonalData = {
  async collect(db, { id: accountId }) {
    const card = await db.findOneBy(CardRecord, { accountId });
    return {
      introductionCard: card,
      conversations: await db.query<unknown[]>(
        `SELECT created_at AS "askedAt", asker_id = $1 AS "askedByYou",
           CASE WHEN asker_id = $1 AND status = 'DECLINED' THEN 'ASKED' ELSE status END AS status,
           (SELECT json_agg(json_build_object('sentAt', created_at, 'byYou', by_asker = (asker_id = $1), 'text', body)
              ORDER BY position)
            FROM conversation_messages WHERE conversation_id = talk.id) AS messages
         FROM conversations talk WHERE $1 IN (asker_id, asked_id) ORDER BY created_at`,
        [card?.id ?? null],
      ),
      blockedByYou: await blocksOf(db, accountId),
      reportedByYou: await db.find(ReportRecord, {
        select: { createdAt: true, reason: true },
        where: { reporterId: accountId },
      }),
    };
  },

  async erase(transaction, { id: accountId }) {
    const card = await transaction.findOneBy(CardRecord, { accountId });
    if (!card) return;
    await refreshPartners(transaction, card.id);
    // Before the account: someone who is writing to her holds the card, and then needs the account.
    await transaction.delete(CardRecord, card.id);
  },
};
