import type { PersonalData } from '../../../platform/privacy/personal-data';
import { SubscriberRecord, SubscriptionRequest } from './subscriber.entity';
import type { SubscriptionService } from './subscription.service';

export const subscriberData = (service: SubscriptionService): PersonalData => ({
  async collect(db, { email, emailConfirmed }) {
    if (!emailConfirmed) return { newsletter: null, unconfirmedNewsletterRequests: [] };
    const subscriber = await db.findOneBy(SubscriberRecord, { email });
    return {
      newsletter: subscriber && { since: subscriber.createdAt, language: subscriber.language },
      unconfirmedNewsletterRequests: await db.find(SubscriptionRequest, {
        where: { email },
        select: { createdAt: true, expiresAt: true },
      }),
    };
  },

  erase: (transaction, { email }) => service.remove(transaction, email),
});
