import type { Context } from '../../../platform/access/context';
import { randomToken } from '../../../platform/access/secrets';
import { MINUTE } from '../../../platform/clock';
import { siteUrl } from '../../../platform/config/config';
import { lockById } from '../../../platform/db/records';
import { InputError, validate } from '../../../platform/validation';
import { emailSchema, newPasswordSchema } from '../../../shared/validation/credentials';
import * as limits from '../credentials/limits';
import { LIFETIMES } from '../credentials/one-time-secrets';
import type { AccountParts } from '../parts';
import { Account } from '../users/account.entity';
import type { PasswordResetInput } from './mailbox.types';

export class PasswordResetService {
  constructor(private readonly parts: AccountParts) {}

  /** Answers the same whether or not the address is a member's. Earlier links stay good. */
  async request(ctx: Context, address: string): Promise<void> {
    const { config, outbox, secrets, throttle } = this.parts;
    const { email } = validate(emailSchema, { email: address });
    await throttle.count(limits.RESET_BY_ADDRESS, ctx.client.address);
    // Silently: a refusal would tell a stranger that someone else has asked for this address.
    if (!(await throttle.allows(limits.RESET_BY_ACCOUNT, email))) return;

    await ctx.db.transaction(async (transaction) => {
      const account = await transaction.findOneBy(Account, { email });
      if (!account) return;
      const token = randomToken();
      await secrets.issue(transaction, 'PASSWORD_RESET', account.id, token);
      await outbox.queue(transaction, {
        recipient: email,
        language: account.language,
        template: 'passwordReset',
        values: {
          link: `${siteUrl(config)}/${account.language}/reset-password#token=${token}`,
          minutes: LIFETIMES.PASSWORD_RESET / MINUTE,
        },
        usefulFor: LIFETIMES.PASSWORD_RESET,
      });
    });
  }

  /** Opens no session, so a second factor is still asked for at the next login. */
  async complete(ctx: Context, input: PasswordResetInput): Promise<void> {
    const { config, outbox, passwords, passwordCheck, secrets, sessions, throttle } = this.parts;
    const { password } = validate(newPasswordSchema, input);
    await throttle.count(limits.LINK_BY_ADDRESS, ctx.client.address);
    const passwordHash = await passwords.hash(password);

    const { email } = await ctx.db.transaction(async (transaction) => {
      // The account is locked first, or two of its links used at once would deadlock.
      const link = await secrets.find(transaction, 'PASSWORD_RESET', input.token);
      const account = link?.accountId && (await lockById(transaction, Account, link.accountId));
      if (!account || !(await secrets.spend(transaction, 'PASSWORD_RESET', input.token))) {
        throw new InputError({ code: 'INVALID_LINK' });
      }
      await transaction.update(Account, account.id, { passwordHash });
      await secrets.revoke(transaction, 'PASSWORD_RESET', account.id);
      await sessions.endAll(transaction, account.id);
      await outbox.queue(transaction, {
        recipient: account.email,
        language: account.language,
        template: 'passwordChanged',
        values: { site: `${siteUrl(config)}/${account.language}` },
      });
      return account;
    });
    // The way back in for a family whose account a stranger is hammering.
    await passwordCheck.trustAddress(ctx, email);
    await ctx.reloadSession();
  }
}
