import { LessThan, MoreThan, type EntityManager } from 'typeorm';
import { logLogin } from '../../../platform/access/access-log';
import {
  requireSession,
  type Context,
  type CurrentSession,
} from '../../../platform/access/context';
import { digest, randomToken } from '../../../platform/access/secrets';
import { DAY, fromNow, HOUR, MINUTE, type Clock } from '../../../platform/clock';
import { isPublicSite, type Config } from '../../../platform/config/config';
import { findById } from '../../../platform/db/records';
import { announce } from '../../../platform/events/event-bus';
import type { Retractions } from '../../../platform/privacy/retractions';
import { InputError } from '../../../platform/validation';
import { describeDevice } from './device';
import { SessionRecord } from './session.entity';
import type { Session } from './session.types';

const REMEMBERED_LIFETIME = 30 * DAY;
/** The cookie ends with the browser; this ends it for browsers that restore their tabs. */
const IDLE_LIFETIME = 12 * HOUR;
const PENDING_LIFETIME = 10 * MINUTE;
/**
 * However often it is renewed. A remembered cookie is set once, for this long: if renewing set it
 * again, a slow response could undo a later logout or login in the same browser.
 */
const MAX_LIFETIME = 365 * DAY;
const MAX_LISTED = 100;

export type NewSession = Pick<CurrentSession, 'accountId' | 'remembered' | 'secondFactor'>;

function lifetimeOf({ remembered, secondFactor }: NewSession): number {
  if (secondFactor === 'PENDING') return PENDING_LIFETIME;
  return remembered ? REMEMBERED_LIFETIME : IDLE_LIFETIME;
}

export class SessionService {
  constructor(
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly retractions: Retractions,
  ) {}

  /** The role is read every time, so a demotion takes effect at once. */
  async find(db: EntityManager, token: string): Promise<CurrentSession | null> {
    const [session] = await db.query<CurrentSession[]>(
      `SELECT s.id, s.account_id AS "accountId", s.remembered, coalesce(r.role, 'USER') AS role,
              r.translates_into AS "translatesInto",
         CASE WHEN NOT EXISTS (SELECT FROM second_factors f
                               WHERE f.account_id = s.account_id AND f.verified) THEN 'NONE'
              WHEN s.second_factor_verified THEN 'VERIFIED'
              ELSE 'PENDING' END AS "secondFactor"
       FROM sessions s LEFT JOIN user_roles r ON r.user_id = s.account_id
       WHERE s.token_hash = $1 AND s.expires_at > $2`,
      [digest(token), this.clock.now()],
    );
    if (!session) return null;
    // Every permission check starts from this, over HTTP and on the socket alike.
    const owesFactor =
      (session.role !== 'USER' || session.translatesInto) && session.secondFactor === 'NONE';
    if (!owesFactor || !isPublicSite(this.config)) return session;
    return { ...session, role: 'USER', translatesInto: null, withheldRole: session.role };
  }

  /**
   * Runs `prove` and opens the session it returns in one transaction, in place of the caller's
   * present one: a token never outlives a change in what it stands for.
   */
  async open(
    ctx: Context,
    prove: (transaction: EntityManager) => Promise<NewSession>,
  ): Promise<NewSession> {
    const token = randomToken();
    const opened = await ctx.db.transaction(async (transaction) => {
      const session = await prove(transaction);
      if (ctx.session) await this.delete(transaction, ctx.session);
      await transaction.insert(SessionRecord, {
        accountId: session.accountId,
        tokenHash: digest(token),
        remembered: session.remembered,
        secondFactorVerified: session.secondFactor === 'VERIFIED',
        device: describeDevice(ctx.client.userAgent),
        createdAt: this.clock.now(),
        lastSeenAt: this.clock.now(),
        expiresAt: fromNow(this.clock, lifetimeOf(session)),
      });
      await announce(transaction, 'OWN_ACCOUNT', session.accountId);
      return session;
    });
    const lasts = opened.secondFactor === 'PENDING' ? PENDING_LIFETIME : MAX_LIFETIME;
    ctx.setSessionCookie(token, opened.remembered ? lasts : undefined);
    await ctx.reloadSession();
    if (ctx.session) logLogin(ctx.log, ctx.session, ctx.requestId);
    return opened;
  }

  async renew(ctx: Context): Promise<void> {
    const session = requireSession(ctx);
    await ctx.db.query(
      `UPDATE sessions SET last_seen_at = $2,
         expires_at = least($3, created_at + $4 * interval '1 millisecond') WHERE id = $1`,
      [session.id, this.clock.now(), fromNow(this.clock, lifetimeOf(session)), MAX_LIFETIME],
    );
  }

  async logOut(ctx: Context): Promise<void> {
    const { session } = ctx;
    if (session) await ctx.db.transaction((transaction) => this.delete(transaction, session));
    ctx.setSessionCookie(null);
    ctx.session = null;
  }

  async list(ctx: Context): Promise<Session[]> {
    const { id, accountId, secondFactor } = requireSession(ctx);
    // A login that still owes its second factor is not a logged-in device.
    const admitted = secondFactor === 'VERIFIED' && { secondFactorVerified: true };
    const sessions = await ctx.db.find(SessionRecord, {
      where: { accountId, expiresAt: MoreThan(this.clock.now()), ...admitted },
      order: { lastSeenAt: 'DESC' },
      take: MAX_LISTED,
    });
    return sessions.map((session) => ({ ...session, isCurrent: session.id === id }));
  }

  async end(ctx: Context, id: string): Promise<void> {
    const session = await findById(ctx.db, SessionRecord, id);
    if (session?.accountId !== requireSession(ctx).accountId) {
      throw new InputError({ code: 'NOT_FOUND' });
    }
    await ctx.db.transaction(async (transaction) => {
      await this.delete(transaction, session);
      await this.retractions.record(transaction, 'SESSION', [session.id]);
    });
    await ctx.reloadSession();
  }

  async endOthers(ctx: Context): Promise<void> {
    const { id, accountId } = requireSession(ctx);
    await ctx.db.transaction((transaction) => this.endAll(transaction, accountId, id));
  }

  /** Those devices still hold their cookies, which no restore may make good again. */
  async endAll(transaction: EntityManager, accountId: string, except?: string): Promise<void> {
    const [ended] = await transaction.query<[{ id: string }[]]>(
      'DELETE FROM sessions WHERE account_id = $1 AND id IS DISTINCT FROM $2 RETURNING id',
      [accountId, except ?? null],
    );
    await this.retractions.record(
      transaction,
      'SESSION',
      ended.map(({ id }) => id),
    );
    await announce(transaction, 'OWN_ACCOUNT', accountId);
  }

  async sweep(db: EntityManager): Promise<void> {
    await db.delete(SessionRecord, { expiresAt: LessThan(this.clock.now()) });
  }

  private async delete(
    transaction: EntityManager,
    { id, accountId }: { id: string; accountId: string },
  ): Promise<void> {
    await transaction.delete(SessionRecord, id);
    await announce(transaction, 'OWN_ACCOUNT', accountId);
  }
}
