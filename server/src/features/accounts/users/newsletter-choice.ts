import type { EntityManager } from 'typeorm';
import type { Language } from '../../../shared/languages';
import { Account, ProfileRecord } from './account.entity';
import { announceAccount } from './accounts';

export interface NewsletterChoice {
  email: string;
  emailConfirmed: boolean;
  /** Of her mail. */
  language: Language;
  wanted: boolean;
}

/** The list that a profile's checkbox stands for. */
export interface NewsletterList {
  /** She ticked or cleared the box, on a page in this language. */
  chose(transaction: EntityManager, choice: NewsletterChoice, askedIn: Language): Promise<void>;
  /** Her address was confirmed, or the language of her mail may have changed. */
  follow(transaction: EntityManager, choice: NewsletterChoice): Promise<void>;
}

export async function newsletterChoiceOf(db: EntityManager, id: string): Promise<NewsletterChoice> {
  const { email, emailConfirmedAt, language } = await db.findOneByOrFail(Account, { id });
  const wanted = await db.existsBy(ProfileRecord, { id, receiveNewsletter: true });
  return { email, emailConfirmed: emailConfirmedAt !== null, language, wanted };
}

/** Shows on her profile, if she has one, a choice that was made from her mailbox. */
export async function showNewsletterChoice(
  transaction: EntityManager,
  email: string,
  receiveNewsletter: boolean,
): Promise<void> {
  const lock = { mode: 'for_no_key_update' } as const;
  const account = await transaction.findOne(Account, { where: { email }, lock });
  if (!account) return;
  await transaction.update(ProfileRecord, account.id, { receiveNewsletter });
  await announceAccount(transaction, account.id);
}
