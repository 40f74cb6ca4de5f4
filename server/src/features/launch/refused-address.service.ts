import type { EntityManager } from 'typeorm';
import type { Context } from '../../platform/access/context';
import { DAY, fromNow } from '../../platform/clock';
import { paginate, type Page, type PageRequest } from '../../platform/db/paging';
import { lockById } from '../../platform/db/records';
import { announce } from '../../platform/events/event-bus';
import type { Platform } from '../../platform/feature';
import { RefusedAddressRecord } from '../../platform/mail/delivery.entity';
import type { PersonalData } from '../../platform/privacy/personal-data';

/** For an address that is neither a member's nor a reader's. */
const KEEP_STRANGERS = 30 * DAY;

export class RefusedAddressService {
  constructor(private readonly platform: Platform) {}

  async list(ctx: Context, request: PageRequest): Promise<Page<RefusedAddressRecord>> {
    const query = ctx.db.createQueryBuilder(RefusedAddressRecord, 'refusal');
    const page = await paginate(query, request);
    if (page.nodes.length > 0) await this.platform.audit.recordRead(ctx, 'FAILED_MAIL_READ');
    return page;
  }

  delete({ db }: Context, id: string): Promise<string> {
    return db.transaction(async (transaction) => {
      const refusal = await lockById(transaction, RefusedAddressRecord, id);
      await transaction.delete(RefusedAddressRecord, refusal.id);
      await announce(transaction, 'MAIL_DELIVERY', refusal.id);
      return refusal.id;
    });
  }

  async sweep(db: EntityManager): Promise<void> {
    await db.query(
      `DELETE FROM refused_addresses WHERE created_at < $1 AND email NOT IN (
         SELECT email FROM accounts UNION SELECT email FROM newsletter_subscribers)`,
      [fromNow(this.platform.clock, -KEEP_STRANGERS)],
    );
  }
}

export const refusedAddressData: PersonalData = {
  async collect(db, { provedEmail: email }) {
    const refusal = email ? await db.findOneBy(RefusedAddressRecord, { email }) : null;
    return { addressRefused: refusal && { at: refusal.createdAt, reason: refusal.reason } };
  },

  async erase(transaction, { provedEmail: email }) {
    if (email) await transaction.delete(RefusedAddressRecord, { email });
  },
};
