import { requireSession, type Context } from '../../../platform/access/context';
import { lockById } from '../../../platform/db/records';
import { InputError, validate } from '../../../platform/validation';
import { codeSchema, emailCorrectionSchema } from '../../../shared/validation/credentials';
import { mailboxOf } from '../../../shared/validation/email-address';
import { CODE_BY_ADDRESS, CODE_MAIL_BY_ACCOUNT } from '../credentials/limits';
import type { AccountParts } from '../parts';
import { Account } from '../users/account.entity';
import { announceAccount } from '../users/accounts';
import { MAX_GUESSES } from './code-mail';
import type { EmailCorrectionInput } from './mailbox.types';

const addressToProve = ({ email, pendingEmail }: Account): string =>
  pendingEmail ?? mailboxOf(email);

/** For a member who has not yet shown that she reads the mail at her address. */
export class EmailCodeService {
  constructor(private readonly parts: AccountParts) {}

  async send(ctx: Context): Promise<void> {
    const account = await ctx.db.findOneByOrFail(Account, { id: requireSession(ctx).accountId });
    await this.sendTo(ctx, addressToProve(account));
  }

  /** Her address changes only with the code, so a second typo costs her nothing. */
  async correct(ctx: Context, input: EmailCorrectionInput): Promise<void> {
    const { email, password } = validate(emailCorrectionSchema, input);
    await this.parts.passwordCheck.confirm(ctx, password);
    await this.sendTo(ctx, email);
  }

  async verify(ctx: Context, typed: string): Promise<void> {
    const { proofs, secrets, sessions, throttle } = this.parts;
    const { id: sessionId, accountId } = requireSession(ctx);
    const { code } = validate(codeSchema, { code: typed });
    await throttle.count(CODE_BY_ADDRESS, ctx.client.address);
    const mayGuess = await secrets.allowsGuess(ctx.db, 'EMAIL_CODE', accountId, MAX_GUESSES);

    await ctx.db.transaction(async (transaction) => {
      await proofs.takeTurn(transaction);
      // Before the code, as in `sendTo`: the other order could deadlock with it.
      const account = await lockById(transaction, Account, accountId);
      if (!mayGuess || !(await secrets.spend(transaction, 'EMAIL_CODE', code, accountId))) {
        throw new InputError({ code: 'INVALID_CODE', field: 'code' });
      }
      if (account.emailConfirmedAt) return;
      const email = addressToProve(account);
      await proofs.takeFromOthers(transaction, email, accountId);
      await proofs.record(transaction, accountId, email);
      // Only this session is known to be hers. So are the second factors, which let it in.
      await sessions.endAll(transaction, accountId, sessionId);
    });
  }

  private async sendTo(ctx: Context, email: string): Promise<void> {
    const { codeMail, secrets, throttle } = this.parts;
    const { accountId } = requireSession(ctx);
    await throttle.count(CODE_MAIL_BY_ACCOUNT, accountId);
    await codeMail.count(ctx, email);

    await ctx.db.transaction(async (transaction) => {
      const account = await lockById(transaction, Account, accountId);
      const pendingEmail = email === mailboxOf(account.email) ? null : email;
      if (pendingEmail && account.emailConfirmedAt) throw new InputError({ code: 'EMAIL_FIXED' });
      await transaction.update(Account, accountId, { pendingEmail });
      await secrets.revoke(transaction, 'EMAIL_CODE', accountId);
      const { language } = account;
      const code = await codeMail.send(transaction, { email, language, accountId });
      if (code) await secrets.issue(transaction, 'EMAIL_CODE', accountId, code);
      await announceAccount(transaction, accountId);
    });
  }
}
