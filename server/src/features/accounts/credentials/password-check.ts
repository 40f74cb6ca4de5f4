import type { IncomingMessage } from 'node:http';
import passport from 'passport';
import { Strategy as LocalStrategy } from 'passport-local';
import { In } from 'typeorm';
import { requireSession, type Context } from '../../../platform/access/context';
import type { Subject, Throttle } from '../../../platform/access/throttle';
import { InputError } from '../../../platform/validation';
import { mailboxOf } from '../../../shared/validation/email-address';
import { Account } from '../users/account.entity';
import type { Member } from '../users/accounts';
import * as limits from './limits';
import type { Passwords } from './passwords';

const pairOf = (ctx: Context, who: string): Subject => [who, ctx.client.address];

/**
 * Nearly always one or none. If several have her password, the holder of the address opens. Only
 * a domain with two spellings lets her choose, so that accounts once made under each both open.
 */
async function accountsAt({ db }: Context, typed: string): Promise<Account[]> {
  const hasTwoSpellings = /@.*(xn--|[^ -~])/.test(typed);
  const placeOf = ({ email, superseded }: Account): number =>
    superseded ? (hasTwoSpellings && email === typed ? 0 : 2) : 1;
  const accounts = await db.findBy(Account, { email: In([typed, mailboxOf(typed)]) });
  return accounts.sort((a, b) => placeOf(a) - placeOf(b));
}

/** Decides whether a password is right, and how often anyone may ask. */
export class PasswordCheck {
  constructor(
    private readonly passwords: Passwords,
    private readonly throttle: Throttle,
  ) {}

  /** Answers the same for an unknown address as for a wrong password. */
  async logIn(ctx: Context, typed: string, password: string): Promise<Account> {
    const email = mailboxOf(typed);
    const accounts = await accountsAt(ctx, typed);
    const holder = accounts.find(({ superseded }) => !superseded);
    // Counted first and forgiven after, so that attempts made at once cannot outrun the count.
    const known = await this.throttle.remembers(limits.KNOWN_PAIR, pairOf(ctx, holder?.id ?? ''));
    await this.throttle.count(limits.LOGIN_BY_ADDRESS, ctx.client.address);
    await this.throttle.count(limits.LOGIN_BY_PAIR, pairOf(ctx, email));
    if (!known) await this.throttle.count(limits.LOGIN_BY_ACCOUNT, email);

    const account = await this.authenticate(ctx, accounts, email, password);
    if (!account) throw new InputError({ code: 'INVALID_CREDENTIALS' });

    await this.throttle.forgive(limits.LOGIN_BY_ADDRESS, ctx.client.address);
    if (!known) await this.throttle.forgive(limits.LOGIN_BY_ACCOUNT, email);
    // His own password must not buy a stranger more guesses at the holder's.
    if (account.superseded) await this.throttle.forgive(limits.LOGIN_BY_PAIR, pairOf(ctx, email));
    else await this.trustAddress(ctx, account);
    return account;
  }

  /** The account has just been proved from this network address. */
  async trustAddress(ctx: Context, { id, email }: Member): Promise<void> {
    await this.throttle.reset(limits.LOGIN_BY_PAIR, pairOf(ctx, email));
    await this.throttle.remember(limits.KNOWN_PAIR, pairOf(ctx, id));
  }

  /** Before a change that an unattended screen must not be enough for. */
  async confirm(ctx: Context, password: string): Promise<Account> {
    const { accountId } = requireSession(ctx);
    await this.throttle.count(limits.PASSWORD_BY_ACCOUNT, accountId);
    const account = await ctx.db.findOneByOrFail(Account, { id: accountId });
    if (!(await this.passwords.matches(password, account.passwordHash))) {
      throw new InputError({ code: 'WRONG_PASSWORD', field: 'password' });
    }
    await this.throttle.reset(limits.PASSWORD_BY_ACCOUNT, accountId);
    return account;
  }

  private async firstOpened(accounts: Account[], password: string): Promise<Account | false> {
    const hashes = accounts.length > 0 ? accounts.map((it) => it.passwordHash) : [undefined];
    const opens = await Promise.all(hashes.map((hash) => this.passwords.matches(password, hash)));
    return accounts[opens.indexOf(true)] ?? false;
  }

  private authenticate(
    ctx: Context,
    accounts: Account[],
    email: string,
    password: string,
  ): Promise<Account | false> {
    const strategy = new LocalStrategy({ usernameField: 'email' }, (_email, password, done) => {
      this.firstOpened(accounts, password).then((account) => done(null, account), done);
    });
    return new Promise((resolve, reject) => {
      const middleware = passport.authenticate(
        strategy,
        { session: false },
        (error: Error | null, account: Account | false) =>
          error ? reject(error) : resolve(account),
      ) as (request: IncomingMessage, response: undefined, next: typeof reject) => void;
      // The strategy looks for a form's fields in the body. It reads them before this call
      // returns, so another login in the same request cannot change them under it.
      middleware(Object.assign(ctx.request, { body: { email, password } }), undefined, reject);
    });
  }
}
