import type { Context } from '../../../platform/access/context';
import { lockById } from '../../../platform/db/records';
import { InputError, validate } from '../../../platform/validation';
import { logInSchema } from '../../../shared/validation/credentials';
import type { AccountParts } from '../parts';
import { SecondFactorRecord, type FactorKind } from '../second-factors/second-factor.entity';
import { Account } from '../users/account.entity';
import type { LogInInput } from './sign-in.types';

export class SignInService {
  constructor(private readonly parts: AccountParts) {}

  /** Returns the kinds of second factor of which one must now be verified. */
  async logIn(ctx: Context, input: LogInInput): Promise<FactorKind[]> {
    const { email, password, rememberMe } = validate(logInSchema, input);
    const { id: accountId, passwordHash } = await this.parts.passwordCheck.logIn(
      ctx,
      email,
      password,
    );
    const factors = await ctx.db.findBy(SecondFactorRecord, { accountId, verified: true });

    await this.parts.sessions.open(ctx, async (transaction) => {
      // A reset that ended every session while we were hashing must end this one too.
      const account = await lockById(transaction, Account, accountId);
      if (account.passwordHash !== passwordHash) {
        throw new InputError({ code: 'INVALID_CREDENTIALS' });
      }
      const secondFactor = factors.length > 0 ? 'PENDING' : 'NONE';
      return { accountId, remembered: rememberMe, secondFactor };
    });
    return [...new Set(factors.map(({ kind }) => kind))];
  }
}
