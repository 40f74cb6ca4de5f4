import { MoreThan, type EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../../platform/access/context';
import { fromNow, HOUR } from '../../../platform/clock';
import { findById, lockById } from '../../../platform/db/records';
import { InputError, validate } from '../../../platform/validation';
import {
  codeSchema,
  currentPasswordSchema,
  newFactorSchema,
} from '../../../shared/validation/credentials';
import { mailboxOf } from '../../../shared/validation/email-address';
import { FACTOR_BY_ACCOUNT } from '../credentials/limits';
import type { AccountParts } from '../parts';
import { SessionRecord } from '../sessions/session.entity';
import { Account } from '../users/account.entity';
import { holderOf } from '../users/accounts';
import { registrationOptions, verifyRegistration } from './passkeys';
import { issueRecoveryCodes } from './recovery-codes';
import { removeFactors, tellOfFactorChange } from './remove-factors';
import { SecondFactorRecord, type FactorKind } from './second-factor.entity';
import type { NewFactorInput, PasskeyEnrolment, TotpEnrolment } from './second-factor.types';
import { newTotpSecret, totpStepOf, totpUri } from './totp';

const RESUMABLE_FOR = HOUR;

export function verifiedFactors(
  db: EntityManager,
  accountId: string,
): Promise<SecondFactorRecord[]> {
  return db.find(SecondFactorRecord, {
    where: { accountId, verified: true },
    order: { createdAt: 'ASC' },
  });
}

/** Adding and removing second factors. Each begins with the password. */
export class EnrolmentService {
  constructor(private readonly parts: AccountParts) {}

  list(ctx: Context): Promise<SecondFactorRecord[]> {
    return verifiedFactors(ctx.db, requireSession(ctx).accountId);
  }

  recoveryCodesLeft(ctx: Context): Promise<number> {
    return this.parts.secrets.count(ctx.db, 'RECOVERY_CODE', requireSession(ctx).accountId);
  }

  /** A phone may reload the page while she is in her app, so the secret that she scanned stays. */
  async beginTotp(ctx: Context, input: NewFactorInput): Promise<TotpEnrolment> {
    const { id: begunInSession, accountId } = requireSession(ctx);
    const begun = await ctx.db.findOneBy(SecondFactorRecord, {
      ...{ accountId, begunInSession, kind: 'TOTP', verified: false },
      createdAt: MoreThan(fromNow(this.parts.clock, -RESUMABLE_FOR)),
    });
    const secret = begun?.key ?? newTotpSecret();
    const { id, account } = await this.begin(ctx, input, 'TOTP', secret);
    return { id, secret, uri: totpUri(secret, new URL(ctx.origin).hostname, account.email) };
  }

  async finishTotp(ctx: Context, id: string, typed: string): Promise<string[]> {
    const { code } = validate(codeSchema, { code: typed });
    const factor = await this.unfinished(ctx, id, 'TOTP');
    const counter = totpStepOf(factor.key ?? '', code, this.parts.clock.now());
    if (counter === null) throw new InputError({ code: 'INVALID_CODE', field: 'code' });
    return this.finish(ctx, id, { counter });
  }

  async beginPasskey(ctx: Context, input: NewFactorInput): Promise<PasskeyEnrolment> {
    const { id, account } = await this.begin(ctx, input, 'PASSKEY', null);
    const options = await registrationOptions(ctx.origin, account, await this.list(ctx));
    await this.parts.secrets.issue(ctx.db, 'PASSKEY', account.id, options.challenge);
    return { id, options };
  }

  async finishPasskey(ctx: Context, id: string, credential: object): Promise<string[]> {
    const { accountId } = await this.unfinished(ctx, id, 'PASSKEY');
    const passkey = await verifyRegistration({
      origin: ctx.origin,
      credential,
      spendChallenge: (challenge) =>
        this.parts.secrets.spend(ctx.db, 'PASSKEY', challenge, accountId),
    });
    const credentialId = passkey?.credentialId;
    if (!credentialId || (await ctx.db.existsBy(SecondFactorRecord, { credentialId }))) {
      throw new InputError({ code: 'INVALID_PASSKEY' });
    }
    return this.finish(ctx, id, passkey);
  }

  async remove(ctx: Context, id: string, typed: string): Promise<void> {
    const { id: accountId } = await this.confirmPassword(ctx, typed);
    await ctx.db.transaction(async (transaction) => {
      const account = await lockById(transaction, Account, accountId);
      const factor = await findById(transaction, SecondFactorRecord, id);
      if (factor?.accountId !== accountId) throw new InputError({ code: 'NOT_FOUND' });
      await transaction.delete(SecondFactorRecord, id);
      if ((await verifiedFactors(transaction, accountId)).length === 0) {
        await this.parts.secrets.revoke(transaction, 'RECOVERY_CODE', accountId);
        // A login that was waiting for this factor must not be let in by its removal.
        await transaction.delete(SessionRecord, { accountId, secondFactorVerified: false });
      }
      await tellOfFactorChange(this.parts, transaction, account);
    });
    await ctx.reloadSession();
  }

  async replaceRecoveryCodes(ctx: Context, typed: string): Promise<string[]> {
    const { id } = await this.confirmPassword(ctx, typed);
    return ctx.db.transaction(async (transaction) => {
      await lockById(transaction, Account, id);
      const factors = await verifiedFactors(transaction, id);
      if (factors.length === 0) throw new InputError({ code: 'NOT_FOUND' });
      return issueRecoveryCodes(transaction, this.parts.secrets, id);
    });
  }

  /** For the command line, when someone has lost her factors and her recovery codes. */
  async removeAll(db: EntityManager, address: string): Promise<boolean> {
    const account = await holderOf(db, mailboxOf(address.trim()));
    if (!account) return false;
    await db.transaction((transaction) => removeFactors(this.parts, transaction, account, null));
    return true;
  }

  private confirmPassword(ctx: Context, typed: string): Promise<Account> {
    const { password } = validate(currentPasswordSchema, { password: typed });
    return this.parts.passwordCheck.confirm(ctx, password);
  }

  private async begin(
    ctx: Context,
    input: NewFactorInput,
    kind: FactorKind,
    key: string | null,
  ): Promise<{ id: string; account: Account }> {
    const { name, password } = validate(newFactorSchema, input);
    const account = await this.parts.passwordCheck.confirm(ctx, password);
    const unfinished = { accountId: account.id, verified: false };
    const createdAt = this.parts.clock.now();
    await ctx.db.delete(SecondFactorRecord, unfinished);
    const { id } = await ctx.db.save(SecondFactorRecord, {
      ...unfinished,
      ...{ kind, name, key, createdAt, transports: [], counter: 0 },
      begunInSession: requireSession(ctx).id,
    });
    return { id, account };
  }

  private async unfinished(
    ctx: Context,
    id: string,
    kind: FactorKind,
  ): Promise<SecondFactorRecord> {
    const { accountId } = requireSession(ctx);
    await this.parts.throttle.count(FACTOR_BY_ACCOUNT, accountId);
    const factor = await findById(ctx.db, SecondFactorRecord, id);
    if (factor?.accountId !== accountId || factor.kind !== kind || factor.verified) {
      throw new InputError({ code: 'NOT_FOUND' });
    }
    return factor;
  }

  /** Returns recovery codes with the first factor, and none with later ones. */
  private async finish(
    ctx: Context,
    id: string,
    proof: Partial<SecondFactorRecord>,
  ): Promise<string[]> {
    const { secrets, sessions, throttle } = this.parts;
    const { id: sessionId, accountId } = requireSession(ctx);
    const recoveryCodes = await ctx.db.transaction(async (transaction) => {
      const account = await lockById(transaction, Account, accountId);
      const isFirst = (await verifiedFactors(transaction, accountId)).length === 0;
      await lockById(transaction, SecondFactorRecord, id);
      const finished = { ...proof, verified: true, begunInSession: null };
      await transaction.update(SecondFactorRecord, id, finished);
      await transaction.update(SessionRecord, sessionId, { secondFactorVerified: true });
      await tellOfFactorChange(this.parts, transaction, account);
      if (!isFirst) return [];
      await sessions.endAll(transaction, accountId, sessionId);
      return issueRecoveryCodes(transaction, secrets, accountId);
    });
    await throttle.reset(FACTOR_BY_ACCOUNT, accountId);
    await ctx.reloadSession();
    return recoveryCodes;
  }
}
