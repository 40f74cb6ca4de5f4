import type { EntityManager } from 'typeorm';
import type { Context } from '../../../platform/access/context';
import { randomToken } from '../../../platform/access/secrets';
import { siteUrl } from '../../../platform/config/config';
import { takeTurn } from '../../../platform/db/data-source';
import { InputError, validate } from '../../../platform/validation';
import { DEFAULT_LANGUAGE, type Language } from '../../../shared/languages';
import { adminSchema, emailSchema } from '../../../shared/validation/credentials';
import { LINK_BY_ADDRESS } from '../credentials/limits';
import type { AccountParts } from '../parts';
import { removeFactors } from '../second-factors/remove-factors';
import { Account, UserRole } from '../users/account.entity';
import {
  announceAccount,
  checkMayBeStaff,
  holderOf,
  insertAccount,
  isStaff,
} from '../users/accounts';
import type { AdminSetUpInput } from './sign-in.types';

/** Makes admins for whoever runs the server. There is no default password. */
export class AdminSetupService {
  constructor(private readonly parts: AccountParts) {}

  /** A link that makes the first admin, or null once there is one. */
  async issueLink(db: EntityManager): Promise<string | null> {
    if (await db.existsBy(UserRole, { role: 'ADMIN' })) return null;
    const token = randomToken();
    await this.parts.secrets.issue(db, 'ADMIN_SETUP', null, token);
    // After `#`, the token reaches no server log.
    return `${siteUrl(this.parts.config)}/${DEFAULT_LANGUAGE}/setup#token=${token}`;
  }

  async useLink(ctx: Context, input: AdminSetUpInput): Promise<void> {
    const { passwords, secrets, sessions, throttle } = this.parts;
    const { email, password } = validate(adminSchema, input);
    await throttle.count(LINK_BY_ADDRESS, ctx.client.address);
    const passwordHash = await passwords.hashNew(password);

    await sessions.open(ctx, async (transaction) => {
      await takeTurn(transaction, 'roles');
      const isValid = await secrets.spend(transaction, 'ADMIN_SETUP', input.token);
      if (!isValid || (await transaction.existsBy(UserRole, { role: 'ADMIN' }))) {
        throw new InputError({ code: 'INVALID_LINK' });
      }
      const account = await this.makeAdmin(transaction, email, passwordHash, ctx.language);
      // With no admin left to help, a factor that someone else put on this address would trap her.
      await removeFactors(this.parts, transaction, account, null);
      return { accountId: account.id, remembered: false, secondFactor: 'NONE' };
    });
  }

  /** For the command line. An existing account keeps its password when none is given. */
  async create(
    db: EntityManager,
    address: string,
    password: string,
  ): Promise<'created' | 'promoted'> {
    const { email } = validate(emailSchema, { email: address });
    const existing = await holderOf(db, email);
    const keepsPassword = existing && password === '';
    if (keepsPassword) await checkMayBeStaff(this.parts.config, db, existing);
    else validate(adminSchema, { email, password, confirmPassword: password });
    const hash = keepsPassword
      ? existing.passwordHash
      : await this.parts.passwords.hashNew(password);
    await db.transaction((transaction) =>
      this.makeAdmin(transaction, email, hash, DEFAULT_LANGUAGE),
    );
    return existing ? 'promoted' : 'created';
  }

  private async makeAdmin(
    transaction: EntityManager,
    email: string,
    passwordHash: string,
    language: Language,
  ): Promise<Account> {
    const { audit, clock, retractions, secrets, sessions } = this.parts;
    await insertAccount(transaction, { email, passwordHash, language, createdAt: clock.now() });
    const account = await transaction.findOneByOrFail(Account, { email, superseded: false });
    if (account.passwordHash !== passwordHash) {
      // Anyone can sign up with any address, so whoever did must not ride along.
      await transaction.update(Account, account.id, { passwordHash, pendingEmail: null });
      await retractions.record(transaction, 'PASSWORD', [account.id]);
      await secrets.revoke(transaction, 'EMAIL_CODE', account.id);
      await sessions.endAll(transaction, account.id);
      const isVouchedFor = account.emailConfirmedAt ?? (await isStaff(transaction, account.id));
      if (!isVouchedFor) await removeFactors(this.parts, transaction, account, null);
    }
    await retractions.reinstate(transaction, 'ADMIN', [account.id]);
    await transaction.upsert(UserRole, { userId: account.id, role: 'ADMIN' }, ['userId']);
    await audit.record(transaction, {
      action: 'ROLE_CHANGED',
      actorId: null,
      subjectId: account.id,
      detail: 'ADMIN',
    });
    await secrets.revoke(transaction, 'ADMIN_SETUP');
    await announceAccount(transaction, account.id);
    return account;
  }
}
