import { Passport } from 'passport';
import { Strategy as LocalStrategy } from 'passport-local';
import { requireSession, type Context } from '../../../platform/access/context';
import type { Subject, Throttle } from '../../../platform/access/throttle';
import { InputError } from '../../../platform/validation';
import { Account } from '../users/account.entity';
import * as limits from './limits';
import type { Passwords } from './passwords';

/** All that passport-local reads of a request, and what its check needs. */
interface Attempt {
  body: { email: string; password: string };
  ctx: Context;
}

const pairOf = (ctx: Context, email: string): Subject => [email, ctx.client.address];

/** Decides whether a password is right, and how often anyone may ask. */
export class PasswordCheck {
  private readonly passport = new Passport();

  constructor(
    private readonly passwords: Passwords,
    private readonly throttle: Throttle,
  ) {
    const options = { usernameField: 'email', passReqToCallback: true } as const;
    this.passport.use(
      new LocalStrategy(options, (request, email, password, done) => {
        const { ctx } = request as unknown as Attempt;
        this.findAccount(ctx, email, password).then((account) => done(null, account), done);
      }),
    );
  }

  /** Answers the same for an unknown address as for a wrong password. */
  async logIn(ctx: Context, email: string, password: string): Promise<Account> {
    // Counted first and forgiven after, so that attempts made at once cannot outrun the count.
    const known = await this.throttle.remembers(limits.KNOWN_PAIR, pairOf(ctx, email));
    await this.throttle.count(limits.LOGIN_BY_ADDRESS, ctx.client.address);
    await this.throttle.count(limits.LOGIN_BY_PAIR, pairOf(ctx, email));
    if (!known) await this.throttle.count(limits.LOGIN_BY_ACCOUNT, email);

    const account = await this.authenticate({ body: { email, password }, ctx });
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

  private authenticate(attempt: Attempt): Promise<Account | false> {
    return new Promise((resolve, reject) => {
      const middleware = this.passport.authenticate(
        'local',
        { session: false },
        (error: Error | null, account: Account | false) =>
          error ? reject(error) : resolve(account),
      ) as (request: Attempt, response: undefined, next: typeof reject) => void;
      middleware(attempt, undefined, reject);
    });
  }
}
