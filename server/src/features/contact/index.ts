import { Not } from 'typeorm';
import type { Feature, Platform } from '../../platform/feature';
import { PAGES } from '../../shared/paths';
import { ContactMessageRecord } from './contact-message.entity';
import { ContactMessageResolver } from './contact-message.resolver';
import { ContactMessageService } from './contact-message.service';
import { contactData } from './personal-data';

export const contactEntities = [ContactMessageRecord];

export function createContact(platform: Platform): Feature {
  return {
    resolvers: [new ContactMessageResolver(new ContactMessageService(platform))],
    tasks: async (db) => [
      {
        name: 'messages',
        count: await db.countBy(ContactMessageRecord, { topic: Not('STUDY_PROPOSAL') }),
        page: PAGES.adminInbox,
      },
      {
        name: 'studyProposals',
        count: await db.countBy(ContactMessageRecord, { topic: 'STUDY_PROPOSAL' }),
        page: PAGES.adminInbox,
      },
    ],
    personalData: contactData(platform),
    repeats: { MESSAGE: (transaction, id) => transaction.delete(ContactMessageRecord, id) },
  };
}
