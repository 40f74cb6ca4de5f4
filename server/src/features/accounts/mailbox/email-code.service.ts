import { randomInt } from 'node:crypto';
import { requireSession, type Context } from '../../../platform/access/context';
import { MINUTE } from '../../../platform/clock';
import { lockById } from '../../../platform/db/records';
import { InputError, validate } from '../../../platform/validation';
import { codeSchema } from '../../../shared/validation/credentials';
import { CODE_BY_ADDRESS, CODE_MAIL_BY_ACCOUNT, CODE_MAIL_BY_ADDRESS } from '../credentials/limits';
import { LIFETIMES } from '../credentials/one-time-secrets';
import type { AccountParts } from '../parts';
import { Account } from '../users/account.entity';
import { announceAccount } from '../users/accounts';
import { newsletterChoiceOf } from '../users/newsletter-choice';

const DIGITS = 6;
const MAX_GUESSES = 5;

/** Confirms that a member reads the mail at her address. */
export class EmailCodeService {
  constructor(private readonly parts: AccountParts) {}

  async send(ctx: Context): Promise<void> {
    const { outbox, secrets, throttle } = this.parts;
    const { accountId } = requireSession(ctx);
    await throttle.count(CODE_MAIL_BY_ACCOUNT, accountId);
    await throttle.count(CODE_MAIL_BY_ADDRESS, ctx.client.address);

    const code = String(randomInt(10 ** DIGITS)).padStart(DIGITS, '0');
    await ctx.db.transaction(async (transaction) => {
      const { email, language } = await lockById(transaction, Account, accountId);
      await secrets.revoke(transaction, 'EMAIL_CODE', accountId);
      await secrets.issue(transaction, 'EMAIL_CODE', accountId, code);
      await outbox.queue(transaction, {
        recipient: email,
        language,
        template: 'emailCode',
        values: { code, minutes: LIFETIMES.EMAIL_CODE / MINUTE },
        usefulFor: LIFETIMES.EMAIL_CODE,
      });
    });
  }

  async verify(ctx: Context, typed: string): Promise<void> {
    const { clock, newsletter, secrets, throttle } = this.parts;
    const { accountId } = requireSession(ctx);
    const { code } = validate(codeSchema, { code: typed });
    await throttle.count(CODE_BY_ADDRESS, ctx.client.address);
    const mayGuess = await secrets.allowsGuess(ctx.db, 'EMAIL_CODE', accountId, MAX_GUESSES);

    await ctx.db.transaction(async (transaction) => {
      // Before the code, as in `send`: the other order could deadlock with it.
      await lockById(transaction, Account, accountId);
      if (!mayGuess || !(await secrets.spend(transaction, 'EMAIL_CODE', code, accountId))) {
        throw new InputError({ code: 'INVALID_CODE', field: 'code' });
      }
      await transaction.update(Account, accountId, { emailConfirmedAt: clock.now() });
      await newsletter.follow(transaction, await newsletterChoiceOf(transaction, accountId));
      await announceAccount(transaction, accountId);
    });
  }
}
