import type { Feature, Platform } from '../../platform/feature';
import { ContactMessageRecord } from './contact-message.entity';
import { ContactMessageResolver } from './contact-message.resolver';
import { ContactMessageService } from './contact-message.service';
import { contactData } from './personal-data';

export const contactEntities = [ContactMessageRecord];

export function createContact(platform: Platform): Feature {
  return {
    resolvers: [new ContactMessageResolver(new ContactMessageService(platform))],
    personalData: contactData(platform),
    repeats: { MESSAGE: (transaction, id) => transaction.delete(ContactMessageRecord, id) },
  };
}
