import { announce } from '../../platform/events/event-bus';
import type { PersonalData } from '../../platform/privacy/personal-data';
import { ContactMessageRecord } from './contact-message.entity';

export const contactData: PersonalData = {
  async collect(db, { id: accountId, email, emailConfirmed }) {
    const contactMessages = await db.find(ContactMessageRecord, {
      where: emailConfirmed ? [{ accountId }, { email }] : { accountId },
      order: { createdAt: 'ASC' },
    });
    return { contactMessages: contactMessages.map(({ accountId: _, ...message }) => message) };
  },

  async erase(transaction, { email }) {
    await transaction.delete(ContactMessageRecord, { email });
    await announce(transaction, 'CONTACT_MESSAGE', null);
  },
};
