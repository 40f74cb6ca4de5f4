import type { EntityManager } from 'typeorm';
import type { Context } from '../../../platform/access/context';
import { siteUrl } from '../../../platform/config/config';
import { lockById } from '../../../platform/db/records';
import { InputError, validate } from '../../../platform/validation';
import type { Language } from '../../../shared/languages';
import { logInSchema } from '../../../shared/validation/credentials';
import { signUpSchema } from '../../../shared/validation/profile';
import { SIGN_UP_BY_ADDRESS, SIGN_UP_NOTICE } from '../credentials/limits';
import type { AccountParts } from '../parts';
import { SecondFactorRecord, type FactorKind } from '../second-factors/second-factor.entity';
import { Account, ProfileRecord } from '../users/account.entity';
import { announceAccount, insertAccount } from '../users/accounts';
import { newsletterChoiceOf } from '../users/newsletter-choice';
import { profileColumns } from '../users/profile-columns';
import type { LogInInput, SignUpInput } from './sign-in.types';

/** The two ways in: signing up and logging in. */
export class SignInService {
  constructor(private readonly parts: AccountParts) {}

  async signUp(ctx: Context, input: SignUpInput): Promise<void> {
    const { clock, throttle, passwords, passwordCheck, sessions } = this.parts;
    const values = validate(signUpSchema, input);
    const { email, agreedToTerms, agreedToDisclaimer } = values;
    await throttle.count(SIGN_UP_BY_ADDRESS, ctx.client.address);
    const passwordHash = await passwords.hash(values.password);

    const refusal = new InputError({ code: 'SIGN_UP_REFUSED' });
    try {
      await sessions.open(ctx, async (transaction) => {
        const createdAt = clock.now();
        const account = { email, passwordHash, language: ctx.language, createdAt };
        const id = await insertAccount(transaction, account);
        if (!id) throw refusal;
        await transaction.insert(ProfileRecord, {
          ...profileColumns(values),
          ...{ id, agreedToTerms, agreedToDisclaimer, createdAt },
        });
        await this.parts.profileChild.write(transaction, id, values);
        await this.recordConsents(transaction, id, ctx.language);
        await announceAccount(transaction, id);
        return { accountId: id, remembered: true, secondFactor: 'NONE' };
      });
    } catch (error) {
      if (error === refusal) await this.tellOwner(ctx, email);
      throw error;
    }
    await passwordCheck.trustAddress(ctx, email);
  }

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

  private async recordConsents(
    transaction: EntityManager,
    id: string,
    language: Language,
  ): Promise<void> {
    const { consents, legalVersions, newsletter } = this.parts;
    const choice = await newsletterChoiceOf(transaction, id);
    const { terms, privacy } = await legalVersions(transaction);
    const agreed = { email: choice.email, granted: true, language };
    const textVersion = `terms ${terms}, privacy ${privacy}`;
    await consents.record(transaction, { ...agreed, purpose: 'TERMS', textVersion });
    await consents.record(transaction, { ...agreed, purpose: 'DISCLAIMER' });
    if (choice.wanted) await newsletter.chose(transaction, choice, language);
  }

  private async tellOwner(ctx: Context, email: string): Promise<void> {
    const { config, outbox, throttle } = this.parts;
    const owner = await ctx.db.findOneBy(Account, { email });
    if (!owner || !(await throttle.allows(SIGN_UP_NOTICE, email))) return;
    await ctx.db.transaction((transaction) =>
      outbox.queue(transaction, {
        recipient: email,
        language: owner.language,
        template: 'alreadyMember',
        values: { site: `${siteUrl(config)}/${owner.language}` },
      }),
    );
  }
}
