import type { EntityManager } from 'typeorm';
import type { Person } from '../../../platform/privacy/personal-data';
import type { Language } from '../../../shared/languages';
import { Account, ProfileRecord } from './account.entity';
import { announceAccount, lockHolder, personOf } from './accounts';

export interface NewsletterChoice extends Person {
  /** Of her mail. */
  language: Language;
  wanted: boolean;
}

/** The list that a profile's checkbox stands for. */
export interface NewsletterList {
  /** She ticked or cleared the box, on a page in this language. */
  chose(transaction: EntityManager, choice: NewsletterChoice, askedIn: Language): Promise<void>;
  /** She has just proved her address. */
  proved(transaction: EntityManager, choice: NewsletterChoice): Promise<void>;
  /** The language of her mail may have changed. */
  follow(transaction: EntityManager, choice: NewsletterChoice): Promise<void>;
}

export async function newsletterChoiceOf(db: EntityManager, id: string): Promise<NewsletterChoice> {
  const account = await db.findOneByOrFail(Account, { id });
  const wanted = await db.existsBy(ProfileRecord, { id, receiveNewsletter: true });
  return { ...personOf(account), language: account.language, wanted };
}

export async function setNewsletterBox(
  transaction: EntityManager,
  id: string,
  receiveNewsletter: boolean,
): Promise<void> {
  await transaction.update(ProfileRecord, id, { receiveNewsletter });
  await announceAccount(transaction, id);
}

/** Shows a choice that was made from a mailbox, on the profile of the account that has proved it. */
export async function showNewsletterChoice(
  transaction: EntityManager,
  email: string,
  receiveNewsletter: boolean,
): Promise<void> {
  const account = await lockHolder(transaction, email);
  if (account?.emailConfirmedAt) await setNewsletterBox(transaction, account.id, receiveNewsletter);
}
