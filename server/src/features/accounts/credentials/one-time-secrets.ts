import { IsNull, LessThan, MoreThan, Or, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { digest } from '../../../platform/access/secrets';
import { DAY, fromNow, HOUR, MINUTE, type Clock } from '../../../platform/clock';
import { OneTimeSecret, type Purpose } from './one-time-secret.entity';

export const LIFETIMES = {
  PASSWORD_RESET: HOUR,
  EMAIL_CODE: 15 * MINUTE,
  ADMIN_SETUP: DAY,
  PASSKEY: 5 * MINUTE,
  RECOVERY_CODE: null,
} satisfies Record<Purpose, number | null>;

/** Links, codes and challenges: stored as hashes, and good once. */
export class OneTimeSecrets {
  constructor(private readonly clock: Clock) {}

  async issue(
    db: EntityManager,
    purpose: Purpose,
    accountId: string | null,
    secret: string,
  ): Promise<void> {
    const lifetime = LIFETIMES[purpose];
    await db.insert(OneTimeSecret, {
      purpose,
      accountId,
      secretHash: digest(secret),
      attempts: 0,
      createdAt: this.clock.now(),
      expiresAt: lifetime === null ? null : fromNow(this.clock, lifetime),
    });
  }

  /** Null if the secret is wrong, expired, used or another's. */
  find(
    db: EntityManager,
    purpose: Purpose,
    secret: string,
    accountId?: string,
  ): Promise<OneTimeSecret | null> {
    return db.findOneBy(OneTimeSecret, {
      purpose,
      secretHash: digest(secret),
      expiresAt: Or(IsNull(), MoreThan(this.clock.now())),
      ...(accountId && { accountId }),
    });
  }

  /** Uses the secret up, and says whether it was good. */
  async spend(
    db: EntityManager,
    purpose: Purpose,
    secret: string,
    accountId?: string,
  ): Promise<boolean> {
    const found = await this.find(db, purpose, secret, accountId);
    // Of two requests that both found it, only one deletes it.
    return Boolean(found && (await db.delete(OneTimeSecret, found.id)).affected);
  }

  /** Counts a guess, and says whether it may be made. Call it outside the transaction. */
  async allowsGuess(
    db: EntityManager,
    purpose: Purpose,
    accountId: string,
    maxAttempts: number,
  ): Promise<boolean> {
    const guessable = { purpose, accountId, attempts: LessThan(maxAttempts) };
    return Boolean((await db.increment(OneTimeSecret, guessable, 'attempts', 1)).affected);
  }

  count(db: EntityManager, purpose: Purpose, accountId: string): Promise<number> {
    return db.countBy(OneTimeSecret, { purpose, accountId });
  }

  async revoke(db: EntityManager, purpose: Purpose, accountId?: string): Promise<void> {
    const where: FindOptionsWhere<OneTimeSecret> = { purpose, ...(accountId && { accountId }) };
    await db.delete(OneTimeSecret, where);
  }

  async sweep(db: EntityManager): Promise<void> {
    await db.delete(OneTimeSecret, { expiresAt: LessThan(this.clock.now()) });
  }
}
