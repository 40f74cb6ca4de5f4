import type { IncomingMessage } from 'node:http';
import passport from 'passport';
import { Strategy as LocalStrategy } from 'passport-local';
import { requireSession, type Context } from '../../../platform/access/context';
import type { Subject, Throttle } from '../../../platform/access/throttle';
import { InputError } from '../../../platform/validation';
import { Account } from '../users/account.entity';
import * as limits from './limits';
import type { Passwords } from './passwords';

const pairOf = (ctx: Context, email: string): Subject => [email, ctx.client.address];

/** Decides whether a password is right, and how often anyone may ask. */
export class PasswordCheck {
  constructor(
    private readonly passwords: Passwords,
    private readonly throttle: Throttle,
  ) {}

  /** Answers the same for an unknown address as for a wrong password. */
  async logIn(ctx: Context, email: string, password: string): Promise<Account> {
    // Counted first and forgiven after, so that attempts made at once cannot outrun the count.
    const known = await this.throttle.remembers(limits.KNOWN_PAIR, pairOf(ctx, email));
    await this.throttle.count(limits.LOGIN_BY_ADDRESS, ctx.client.address);
    await this.throttle.count(limits.LOGIN_BY_PAIR, pairOf(ctx, email));
    if (!known) await this.throttle.count(limits.LOGIN_BY_ACCOUNT, email);

    const account = await this.authenticate(ctx, email, password);
    if (!account) throw new InputError({ code: 'INVALID_CREDENTIALS' });

    await this.throttle.forgive(limits.LOGIN_BY_ADDRESS, ctx.client.address);
    if (!known) await this.throttle.forgive(limits.LOGIN_BY_ACCOUNT, email);
    await this.trustAddress(ctx, email);
    return account;
  }

  /** The account has just been proved from this address. */
  async trustAddress(ctx: Context, email: string): Promise<void> {
    await this.throttle.reset(limits.LOGIN_BY_PAIR, pairOf(ctx, email));
    await this.throttle.remember(limits.KNOWN_PAIR, pairOf(ctx, email));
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

  private async findAccount(
    ctx: Context,
    email: string,
    password: string,
  ): Promise<Account | false> {
    const account = await ctx.db.findOneBy(Account, { email });
    return ((await this.passwords.matches(password, account?.passwordHash)) && account) || false;
  }

  private authenticate(ctx: Context, email: string, password: string): Promise<Account | false> {
    const strategy = new LocalStrategy({ usernameField: 'email' }, (email, password, done) => {
      this.findAccount(ctx, email, password).then((account) => done(null, account), done);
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
