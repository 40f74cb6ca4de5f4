import { requireSession, type Context } from '../../../platform/access/context';
import { paginate, type Page } from '../../../platform/db/paging';
import { findById } from '../../../platform/db/records';
import { whereWordsMatch } from '../../../platform/db/search';
import type { HttpRoute } from '../../../platform/feature';
import type { AuditLog } from '../../../platform/privacy/audit-log';
import { exportRoute } from '../../../platform/privacy/export-route';
import { InputError } from '../../../platform/validation';
import { SubscriberRecord } from '../list/subscriber.entity';
import type { SubscriptionService } from '../list/subscription.service';
import type { SubscribersArgs } from './subscribers.types';

/** The list, as an admin keeps it. She can take someone off it, and never put anyone on. */
export class SubscribersService {
  constructor(
    private readonly audit: AuditLog,
    private readonly subscriptions: SubscriptionService,
  ) {}

  async list(ctx: Context, args: SubscribersArgs): Promise<Page<SubscriberRecord>> {
    await this.audit.recordRead(ctx, 'SUBSCRIBERS_READ');
    const query = ctx.db.createQueryBuilder(SubscriberRecord, 'subscriber');
    whereWordsMatch(query, ['subscriber.email'], args.search);
    return paginate(query, args);
  }

  remove(ctx: Context, id: string): Promise<string> {
    return ctx.db.transaction(async (transaction) => {
      const subscriber = await findById(transaction, SubscriberRecord, id);
      if (!subscriber) throw new InputError({ code: 'NOT_FOUND' });
      await this.subscriptions.leave(transaction, subscriber.email);
      await this.audit.record(transaction, {
        action: 'SUBSCRIBER_REMOVED',
        actorId: requireSession(ctx).accountId,
      });
      return subscriber.id;
    });
  }
}

export const subscribersExport = (audit: AuditLog): HttpRoute =>
  exportRoute(audit, {
    name: 'subscribers',
    permission: 'MANAGE_NEWSLETTER',
    action: 'SUBSCRIBERS_EXPORTED',
    columns: ['email', 'language', 'subscribed'],
    read: (db) =>
      db.query(
        `SELECT email, language, to_char(created_at AT TIME ZONE 'UTC', 'YYYY-MM-DD') AS subscribed
         FROM newsletter_subscribers ORDER BY created_at, id`,
      ),
  });
