import type { PersonalData } from '../../../platform/privacy/personal-data';
import { FormerLink, SubscriberRecord, SubscriptionRequest } from './subscriber.entity';
import type { SubscriptionService } from './subscription.service';

export const subscriberData = (service: SubscriptionService): PersonalData => ({
  async collect(db, { provedEmail: email }) {
    if (!email) return { newsletter: null, unconfirmedNewsletterRequests: [] };
    const subscriber = await db.findOneBy(SubscriberRecord, { email });
    const former = await db.findBy(FormerLink, { email });
    return {
      leftNewsletterAt: former.map(({ createdAt }) => createdAt),
      newsletter: subscriber && { since: subscriber.createdAt, language: subscriber.language },
      unconfirmedNewsletterRequests: await db.find(SubscriptionRequest, {
        where: { email },
        select: { createdAt: true, expiresAt: true },
      }),
    };
  },

  async erase(transaction, { provedEmail }) {
    if (provedEmail) await service.erase(transaction, provedEmail);
  },
});
