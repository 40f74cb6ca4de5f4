import { In, IsNull, type FindOptionsWhere } from 'typeorm';
import { announce } from '../../platform/events/event-bus';
import type { Platform } from '../../platform/feature';
import type { Person, PersonalData } from '../../platform/privacy/personal-data';
import { ContactMessageRecord } from './contact-message.entity';

/** What a member wrote is hers, whatever reply address she gave. The rest go by that address. */
function writtenBy({ id, provedEmail }: Person): FindOptionsWhere<ContactMessageRecord>[] {
  return [{ accountId: id }, ...(provedEmail ? [{ accountId: IsNull(), email: provedEmail }] : [])];
}

export const contactData = ({ retractions }: Platform): PersonalData => ({
  async collect(db, person) {
    const contactMessages = await db.find(ContactMessageRecord, {
      where: writtenBy(person),
      order: { createdAt: 'ASC' },
    });
    return { contactMessages: contactMessages.map(({ accountId: _, ...message }) => message) };
  },

  async erase(transaction, person) {
    const ids = (await transaction.findBy(ContactMessageRecord, writtenBy(person))).map(
      ({ id }) => id,
    );
    // A backup may hold those that she wrote before she had an account.
    await retractions.record(transaction, 'MESSAGE', ids);
    await transaction.delete(ContactMessageRecord, { id: In(ids) });
    await announce(transaction, 'CONTACT_MESSAGE', null);
  },
});
