import { IsNull, type FindOptionsWhere } from 'typeorm';
import { announce } from '../../platform/events/event-bus';
import type { Person, PersonalData } from '../../platform/privacy/personal-data';
import { ContactMessageRecord } from './contact-message.entity';

/** What a member wrote is hers, whatever reply address she gave. The rest go by that address. */
function writtenBy({ id, provedEmail }: Person): FindOptionsWhere<ContactMessageRecord>[] {
  return [{ accountId: id }, ...(provedEmail ? [{ accountId: IsNull(), email: provedEmail }] : [])];
}

export const contactData: PersonalData = {
  async collect(db, person) {
    const contactMessages = await db.find(ContactMessageRecord, {
      where: writtenBy(person),
      order: { createdAt: 'ASC' },
    });
    return { contactMessages: contactMessages.map(({ accountId: _, ...message }) => message) };
  },

  async erase(transaction, person) {
    for (const where of writtenBy(person)) await transaction.delete(ContactMessageRecord, where);
    await announce(transaction, 'CONTACT_MESSAGE', null);
  },
};
