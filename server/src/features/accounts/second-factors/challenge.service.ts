import { LessThan, type EntityManager } from 'typeorm';
import type { Context, CurrentSession } from '../../../platform/access/context';
import { lockById } from '../../../platform/db/records';
import { InputError, validate } from '../../../platform/validation';
import { codeSchema } from '../../../shared/validation/credentials';
import { CODE_BY_ADDRESS, FACTOR_BY_ACCOUNT } from '../credentials/limits';
import type { AccountParts } from '../parts';
import { SessionRecord } from '../sessions/session.entity';
import { Account } from '../users/account.entity';
import { verifiedFactors } from './enrolment.service';
import { authenticationOptions, verifyAuthentication, type PasskeyOptions } from './passkeys';
import { SecondFactorRecord } from './second-factor.entity';
import { totpStepOf } from './totp';

function pendingSession({ session }: Context): CurrentSession {
  if (session?.secondFactor !== 'PENDING') throw new InputError({ code: 'LOGIN_EXPIRED' });
  return session;
}

/** The second step of logging in, which gives a pending session its rights. */
export class ChallengeService {
  constructor(private readonly parts: AccountParts) {}

  /** Takes a code from an authenticator app, or a recovery code. */
  async verifyCode(ctx: Context, typed: string): Promise<void> {
    const { code } = validate(codeSchema, { code: typed });
    const { accountId } = await this.countAttempt(ctx);
    await this.admit(ctx, async (transaction) => {
      const isRight =
        (await this.spendTotp(transaction, accountId, code)) ||
        (await this.parts.secrets.spend(transaction, 'RECOVERY_CODE', code, accountId));
      if (!isRight) throw new InputError({ code: 'INVALID_CODE', field: 'code' });
    });
  }

  async challengePasskey(ctx: Context): Promise<PasskeyOptions> {
    const { accountId } = pendingSession(ctx);
    await this.parts.throttle.count(CODE_BY_ADDRESS, ctx.client.address);
    const options = await authenticationOptions(
      ctx.origin,
      await verifiedFactors(ctx.db, accountId),
    );
    await this.parts.secrets.issue(ctx.db, 'PASSKEY', accountId, options.challenge);
    return options;
  }

  /** Not limited by account: a signature cannot be guessed, so she always has this way in. */
  async verifyPasskey(ctx: Context, credential: object): Promise<void> {
    const { clock, secrets } = this.parts;
    const { accountId } = pendingSession(ctx);
    const spendChallenge = (challenge: string): Promise<boolean> =>
      secrets.spend(ctx.db, 'PASSKEY', challenge, accountId);
    const used = await verifyAuthentication(
      { origin: ctx.origin, credential, spendChallenge },
      await verifiedFactors(ctx.db, accountId),
    );
    if (!used) throw new InputError({ code: 'INVALID_PASSKEY' });

    await this.admit(ctx, async (transaction) => {
      const use = { counter: used.counter, lastUsedAt: clock.now() };
      await transaction.update(SecondFactorRecord, used.id, use);
    });
  }

  private async countAttempt(ctx: Context): Promise<CurrentSession> {
    const session = pendingSession(ctx);
    await this.parts.throttle.count(CODE_BY_ADDRESS, ctx.client.address);
    await this.parts.throttle.count(FACTOR_BY_ACCOUNT, session.accountId);
    return session;
  }

  private async spendTotp(db: EntityManager, accountId: string, code: string): Promise<boolean> {
    const now = this.parts.clock.now();
    for (const { id, kind, key } of await verifiedFactors(db, accountId)) {
      const step = kind === 'TOTP' && key ? totpStepOf(key, code, now) : null;
      if (step === null) continue;
      const unused = { id, counter: LessThan(step) };
      const use = { counter: step, lastUsedAt: now };
      if ((await db.update(SecondFactorRecord, unused, use)).affected) return true;
    }
    return false;
  }

  private async admit(
    ctx: Context,
    check: (transaction: EntityManager) => Promise<void>,
  ): Promise<void> {
    const { id, accountId, remembered } = pendingSession(ctx);
    await this.parts.sessions.open(ctx, async (transaction) => {
      // A password reset may have ended the pending session since this request began.
      await lockById(transaction, Account, accountId);
      if (!(await transaction.existsBy(SessionRecord, { id }))) {
        throw new InputError({ code: 'LOGIN_EXPIRED' });
      }
      await check(transaction);
      return { accountId, remembered, secondFactor: 'VERIFIED' };
    });
    await this.parts.throttle.reset(FACTOR_BY_ACCOUNT, accountId);
  }
}
