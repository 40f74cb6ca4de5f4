import type { PersonalData } from '../../../platform/privacy/personal-data';
import { SubscriberRecord, SubscriptionRequest } from './subscriber.entity';
import type { SubscriptionService } from './subscription.service';

export const subscriberData = (service: SubscriptionService): PersonalData => ({
  async collect(db, { provedEmail: email }) {
    if (!email) return { newsletter: null, unconfirmedNewsletterRequests: [] };
    const subscriber = await db.findOneBy(SubscriberRecord, { email });
    return {
      newsletter: subscriber && { since: subscriber.createdAt, language: subscriber.language },
      unconfirmedNewsletterRequests: await db.find(SubscriptionRequest, {
        where: { email },
        select: { createdAt: true, expiresAt: true },
      }),
    };
  },

  async erase(transaction, { provedEmail }) {
    if (provedEmail) await service.remove(transaction, provedEmail);
  },
});
