import { signedIn, type Context } from '../../../platform/access/context';
import type { Platform } from '../../../platform/feature';
import { InputError } from '../../../platform/validation';
import { PROFILE_GUESSES } from '../credentials/limits';
import { ProfileRecord, type Account } from '../users/account.entity';

type Answers = Record<'surname' | 'city', string | null>;

/** Case, accents, spaces and hyphens are no test of who she is. */
const lettersOf = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{P}\s]/gu, '');

/**
 * A reset link shows who reads the mailbox, not who made the account. If the address was never
 * proved it may be a typo, and the account a stranger's family's. Call it outside a transaction.
 */
export async function checkSheMadeIt(
  { config, throttle }: Platform,
  ctx: Context,
  account: Account,
  { surname, city }: Answers,
): Promise<void> {
  if (account.emailConfirmedAt || signedIn(ctx)?.accountId === account.id) return;
  // With no mail server the link is in a file, which only the operator can hand over.
  if (!config.smtpUrl) return;
  const profile = await ctx.db.findOneBy(ProfileRecord, { id: account.id });
  if (!profile) return;

  if (!surname || !city) throw new InputError({ code: 'PROFILE_CHECK_NEEDED' });
  await throttle.count(PROFILE_GUESSES, account.id);
  const isRight =
    lettersOf(surname) === lettersOf(profile.surname) &&
    lettersOf(city) === lettersOf(profile.city);
  if (!isRight) throw new InputError({ code: 'NOT_THE_PROFILE' });
}
