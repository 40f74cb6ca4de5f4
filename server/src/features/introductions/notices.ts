import type { EntityManager } from 'typeorm';
import { DAY, fromNow, HOUR } from '../../platform/clock';
import { siteUrl } from '../../platform/config/config';
import { announce } from '../../platform/events/event-bus';
import type { Platform } from '../../platform/feature';
import type { Letter } from '../../platform/mail/outbox';
import { PAGES } from '../../shared/paths';
import { isVisible } from './access';
import { CardRecord } from './cards/card.entity';

/** So that a lively conversation is not a mail for each line. */
const BETWEEN_MAILS = HOUR;
/** A newcomer is less pressing than a message. */
const BETWEEN_NEWCOMERS = DAY;

export const refresh = (transaction: EntityManager, accountId: string): Promise<void> =>
  announce(transaction, 'OWN_INTRODUCTIONS', accountId);

/** The open pages of everyone whom this card has met or asked. */
export async function refreshPartners(transaction: EntityManager, cardId: string): Promise<void> {
  const partners = await transaction.query<{ accountId: string }[]>(
    `SELECT account_id AS "accountId" FROM conversations JOIN cards ON cards.id IN (asker_id, asked_id)
     WHERE $1 IN (asker_id, asked_id) AND cards.id <> $1`,
    [cardId],
  );
  for (const { accountId } of partners) await refresh(transaction, accountId);
}

/** Mail says only that something waits: never what, or from whom. */
export class Notices {
  constructor(private readonly platform: Platform) {}

  async tell(transaction: EntityManager, card: CardRecord): Promise<void> {
    await transaction.update(CardRecord, card.id, { hasNews: true });
    await refresh(transaction, card.accountId);
    await this.mail(transaction, card.id);
  }

  /** Those who could talk with her. The job mails them. */
  async tellOfNewcomer(
    transaction: EntityManager,
    { accountId, languages }: CardRecord,
  ): Promise<void> {
    const lately = fromNow(this.platform.clock, -BETWEEN_NEWCOMERS);
    await transaction
      .createQueryBuilder()
      .update(CardRecord)
      .set({ hasNews: true, toldOfNewcomerAt: this.platform.clock.now() })
      .where(isVisible('cards'), { me: accountId })
      .andWhere(
        'languages && :languages AND (told_of_newcomer_at IS NULL OR told_of_newcomer_at <= :lately)',
        {
          languages,
          lately,
        },
      )
      .execute();
  }

  /** To everyone who is due, or only to one card's member. */
  async mail(transaction: EntityManager, cardId: string | null = null): Promise<void> {
    const { clock, config, outbox } = this.platform;
    const due = await transaction.query<Pick<Letter, 'recipient' | 'language' | 'accountId'>[]>(
      `WITH due AS (
         UPDATE cards SET has_news = false, mailed_at = $1
         WHERE has_news AND wants_mail AND (mailed_at IS NULL OR mailed_at <= $2)
           AND ($3::uuid IS NULL OR id = $3)
         RETURNING account_id)
       SELECT email AS recipient, language, id AS "accountId" FROM due JOIN accounts ON id = account_id`,
      [clock.now(), fromNow(clock, -BETWEEN_MAILS), cardId],
    );
    for (const member of due) {
      const values = { link: `${siteUrl(config)}/${member.language}/${PAGES.introductions}` };
      await outbox.queue(transaction, { ...member, template: 'somethingWaits', values });
    }
  }
}
