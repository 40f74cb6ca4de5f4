import type { PersonalData } from '../../../platform/privacy/personal-data';
import { SubscriberRecord } from './subscriber.entity';
import type { SubscriptionService } from './subscription.service';

export const subscriberData = (service: SubscriptionService): PersonalData => ({
  async collect(db, { email, emailConfirmed }) {
    const subscriber = emailConfirmed && (await db.findOneBy(SubscriberRecord, { email }));
    const newsletter = subscriber && { since: subscriber.createdAt, language: subscriber.language };
    return { newsletter: newsletter || null };
  },

  erase: (transaction, { email }) => service.remove(transaction, email),
});
