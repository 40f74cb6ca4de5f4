import type { EntityManager } from 'typeorm';
import type { AccountParts } from '../parts';
import { ProfileRecord } from '../users/account.entity';
import { announceAccount, insertAccount } from '../users/accounts';
import { newsletterChoiceOf } from '../users/newsletter-choice';
import { profileColumns } from '../users/profile-columns';
import type { PendingSignUp } from './pending-sign-up.entity';

export type Applicant = Pick<PendingSignUp, 'email' | 'passwordHash' | 'form'>;

/** Her account, profile and consents. Returns her id, or null when the address is taken. */
export async function addMember(
  { clock, consents, invitations, newsletter, profileChild }: AccountParts,
  transaction: EntityManager,
  { email, passwordHash, form: { profile, language, termsVersion, invitationId } }: Applicant,
): Promise<string | null> {
  const createdAt = clock.now();
  const id = await insertAccount(transaction, { email, passwordHash, language, createdAt });
  if (!id) return null;
  await transaction.insert(ProfileRecord, {
    ...profileColumns(profile),
    ...{ id, agreedToTerms: true, agreedToDisclaimer: true, createdAt },
  });
  await profileChild.write(transaction, id, profile);

  const agreed = { accountId: id, granted: true, language };
  await consents.record(transaction, { ...agreed, purpose: 'TERMS', textVersion: termsVersion });
  await consents.record(transaction, { ...agreed, purpose: 'DISCLAIMER' });
  const choice = await newsletterChoiceOf(transaction, id);
  if (choice.wanted) await newsletter.chose(transaction, choice, language);
  if (invitationId) await invitations.joined(transaction, { id: invitationId }, id);
  await announceAccount(transaction, id);
  return id;
}
