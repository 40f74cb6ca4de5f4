import { IsNull, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import type { Context } from '../../platform/access/context';
import { paginate, type Page, type PageRequest } from '../../platform/db/paging';
import { lockById } from '../../platform/db/records';
import { announce } from '../../platform/events/event-bus';
import type { Platform } from '../../platform/feature';
import { OutboxMail } from '../../platform/mail/outbox-mail.entity';
import type { MailPause } from './failed-mail.types';
import { mailPause } from './mail-health';

export const failedMail = (db: EntityManager): SelectQueryBuilder<OutboxMail> =>
  db
    .createQueryBuilder(OutboxMail, 'mail')
    // In brackets, as paging adds a condition of its own.
    .where('(attempts > 0 OR fault IS NOT NULL OR next_attempt_at IS NULL)');

export class FailedMailService {
  constructor(private readonly platform: Platform) {}

  async list(ctx: Context, request: PageRequest): Promise<Page<OutboxMail>> {
    const page = await paginate(failedMail(ctx.db), request);
    if (page.nodes.length > 0) await this.platform.audit.recordRead(ctx, 'FAILED_MAIL_READ');
    return page;
  }

  pause({ db }: Context): Promise<MailPause | null> {
    return mailPause(db);
  }

  /** For when the cause has been mended: retries can be an hour apart. */
  retry({ db }: Context): Promise<void> {
    return this.platform.outbox.delivery.retry(db);
  }

  async discard({ db }: Context, id: string): Promise<string> {
    return db.transaction(async (transaction) => {
      const mail = await lockById(transaction, OutboxMail, id);
      await transaction.delete(OutboxMail, mail.id);
      await announce(transaction, 'MAIL_DELIVERY', mail.id);
      return mail.id;
    });
  }

  async discardGivenUp({ db }: Context): Promise<void> {
    await db.delete(OutboxMail, { nextAttemptAt: IsNull() });
    await announce(db, 'MAIL_DELIVERY', null);
  }
}
