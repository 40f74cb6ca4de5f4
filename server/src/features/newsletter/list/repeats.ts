import type { EntityManager } from 'typeorm';
import { ConsentRecord } from '../../../platform/privacy/consent.entity';
import type { Repeats } from '../../../platform/privacy/retractions';
import { newsletterChoiceOf, setNewsletterBox } from '../../accounts';
import type { SubscriptionService } from './subscription.service';

export function readerRepeats(list: SubscriptionService): Repeats {
  async function clearBox(transaction: EntityManager, accountId: string): Promise<void> {
    const choice = await newsletterChoiceOf(transaction, accountId);
    if (!choice.wanted) return;
    await setNewsletterBox(transaction, accountId, false);
    await list.chose(transaction, { ...choice, wanted: false }, choice.language);
  }

  return {
    async NEWSLETTER(transaction, id) {
      const consent = await transaction.findOneBy(ConsentRecord, { id });
      if (consent?.accountId) await clearBox(transaction, consent.accountId);
      if (consent?.email) await list.leave(transaction, consent.email);
    },

    async READER(transaction, id) {
      const { email } = (await transaction.findOneBy(ConsentRecord, { id })) ?? {};
      if (!email) return;
      await list.erase(transaction, email);
      await transaction.delete(ConsentRecord, { email });
    },
  };
}
