import type { EntityManager } from 'typeorm';
import { signedIn, type Context } from '../../../platform/access/context';
import { randomToken } from '../../../platform/access/secrets';
import { MINUTE } from '../../../platform/clock';
import { siteUrl } from '../../../platform/config/config';
import { lockById } from '../../../platform/db/records';
import { mayMail } from '../../../platform/mail/requests';
import { InputError, validate } from '../../../platform/validation';
import { emailSchema, passwordResetSchema } from '../../../shared/validation/credentials';
import * as limits from '../credentials/limits';
import { LIFETIMES } from '../credentials/one-time-secrets';
import type { AccountParts } from '../parts';
import { removeFactors } from '../second-factors/remove-factors';
import { Account } from '../users/account.entity';
import { isStaff, lockHolder } from '../users/accounts';
import type { PasswordResetInput } from './mailbox.types';
import { checkSheMadeIt } from './profile-check';

export class PasswordResetService {
  constructor(private readonly parts: AccountParts) {}

  /** Answers the same whether or not the address is a member's. Earlier links stay good. */
  async request(ctx: Context, address: string): Promise<void> {
    const { config, outbox, secrets, throttle } = this.parts;
    const { email } = validate(emailSchema, { email: address });
    await throttle.count(limits.RESET_BY_ADDRESS, ctx.client.address);
    if (!(await mayMail(throttle, limits.RESET_BY_ACCOUNT, ctx, email))) return;

    await ctx.db.transaction(async (transaction) => {
      // Held, or the link could outlive a correction of the address that it goes to.
      const account = await lockHolder(transaction, email);
      if (!account) return;
      const token = randomToken();
      await secrets.issue(transaction, 'PASSWORD_RESET', account.id, token);
      await outbox.queue(transaction, {
        recipient: email,
        language: account.language,
        accountId: account.id,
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
    const { password, ...answers } = validate(passwordResetSchema, input);
    await throttle.count(limits.LINK_BY_ADDRESS, ctx.client.address);
    const passwordHash = await passwords.hashNew(password);
    const link = await secrets.find(ctx.db, 'PASSWORD_RESET', input.token);
    const found = link?.accountId && (await ctx.db.findOneBy(Account, { id: link.accountId }));
    if (!found) throw new InputError({ code: 'INVALID_LINK' });
    await checkSheMadeIt(this.parts, ctx, found, answers);

    const before = await ctx.db.transaction(async (transaction) => {
      // The account is locked first, or two of its links used at once would deadlock.
      const account = await lockById(transaction, Account, found.id);
      if (!(await secrets.spend(transaction, 'PASSWORD_RESET', input.token))) {
        throw new InputError({ code: 'INVALID_LINK' });
      }
      await transaction.update(Account, account.id, { passwordHash });
      await this.parts.retractions.record(transaction, 'PASSWORD', [account.id]);
      await secrets.revoke(transaction, 'PASSWORD_RESET', account.id);
      await sessions.endAll(transaction, account.id);
      if (!account.emailConfirmedAt) await this.prove(ctx, transaction, account);
      await outbox.queue(transaction, {
        recipient: account.email,
        language: account.language,
        accountId: account.id,
        template: 'passwordChanged',
        values: { site: `${siteUrl(config)}/${account.language}` },
      });
      return account;
    });
    // What an unproved holder used up, or was trusted from.
    if (!before.emailConfirmedAt) await throttle.forget(ctx.db, [before.id]);
    // The way back in for a family whose account a stranger is hammering.
    await passwordCheck.trustAddress(ctx, before);
    await ctx.reloadSession();
  }

  /**
   * Whoever added the factors never proved the address, so they must not keep its owner out. They
   * stay if she is logged in through them, and on staff, whose rights a mailbox alone must not win.
   */
  private async prove(ctx: Context, transaction: EntityManager, account: Account): Promise<void> {
    const { id, email } = account;
    const keepsFactors = signedIn(ctx)?.accountId === id || (await isStaff(transaction, id));
    if (!keepsFactors) await removeFactors(this.parts, transaction, account, id);
    await this.parts.proofs.record(transaction, id, email);
  }
}
