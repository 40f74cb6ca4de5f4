import { setTimeout as pause } from 'node:timers/promises';
import { PERMISSIONS, type Permission } from '../../shared/permissions';
import { can, requirePermission, signedIn, type Context } from '../access/context';
import type { Limit, Throttle } from '../access/throttle';
import { DAY, fromNow, HOUR, SECOND, type Clock } from '../clock';
import type { Job } from '../jobs/jobs';
import type { Log } from '../log';
import { RequestError } from '../request-error';
import { IdempotencyKey } from './idempotency-key';
import { ReceiptRecord } from './receipt.entity';
import {
  abandonReceipt,
  deleteReceiptsBefore,
  findReceipt,
  insertReceipt,
  markingReceipt,
  outcomeUnknown,
  readReceipt,
} from './receipts';

// The figures are repeated in docs/api.md.
const KEPT_FOR = DAY;
/** How long a copy waits for the attempt before it, whose instance may have crashed. */
const PATIENCE = 10 * SECOND;
const LOOK_EVERY = 100;
/** Each key stores an answer, and some writes, such as logging out, have no limit of their own. */
const NEW_KEYS: Limit = { name: 'idempotency-key', attempts: 600, per: HOUR };

/** REFUSED changed nothing. FAILED may have, before it failed. */
export type Outcome = 'DONE' | 'REFUSED' | 'FAILED';

export interface Write<Result> {
  /** The same text for the same request, and another for any other. */
  request: string;
  /** What must not happen twice goes in a transaction of this `ctx.db`. The result is kept as JSON. */
  run(ctx: Context): Promise<Result>;
  /** By default, whatever `run` returns is DONE. */
  outcomeOf?(result: Result): Outcome;
}

interface KeptAnswer<Result> {
  result: Result;
  /** What the caller could do when she got it. */
  permissions: Permission[];
  /** The session that the write opened, or the sign-up that it began. */
  cookie?: { token: string; lifetime?: number; isSessionless?: boolean };
}

function answerLost(): RequestError {
  const message =
    'This request was acted on, but its answer cannot be given. Look at what it changed before you send it with a new key.';
  return new RequestError('ANSWER_LOST', message);
}

/** The ways to recognise a caller, the most lasting first. Never her address: phones change theirs. */
function aliasesOf(ctx: Context, key: IdempotencyKey): string[] {
  const account = signedIn(ctx)?.accountId;
  if (!ctx.sessionToken) return [key.callerDigest('visitor', ctx.request.headers.authorization)];
  const session = key.callerDigest('session', ctx.sessionToken);
  return account ? [key.callerDigest('account', account), session] : [session];
}

/** Makes a write that comes with an Idempotency-Key happen once, whichever instances get its copies. */
export class Idempotency {
  readonly job: Job = {
    name: 'forget old receipts',
    every: HOUR,
    run: (db) => deleteReceiptsBefore(db, fromNow(this.clock, -KEPT_FOR)),
  };

  constructor(
    private readonly clock: Clock,
    private readonly throttle: Throttle,
    private readonly log: Log,
  ) {}

  /** Runs the write, or gives the result of the copy that did. Call it outside a transaction. */
  async once<Result>(ctx: Context, write: Write<Result>): Promise<Result> {
    const key = IdempotencyKey.of(ctx.request, write.request);
    if (!key) return write.run(ctx);
    const aliases = aliasesOf(ctx, key);
    let awaited: { id: string; until: Date } | undefined;

    do {
      const receipt = await findReceipt(ctx.db, key, aliases);
      if (!receipt) {
        const id = await this.claim(ctx, key, aliases);
        if (id) return this.attempt(ctx, key, { id, aliases }, write);
        continue;
      }
      const { id, isFinished, hasWritten } = receipt;
      if (awaited?.id !== id) awaited = { id, until: fromNow(this.clock, PATIENCE) };
      const isOverdue = this.clock.now() >= awaited.until;
      if (isFinished || (isOverdue && hasWritten)) return this.replay(ctx, key, id);
      if (!(isOverdue && (await abandonReceipt(ctx.db, id)))) await pause(LOOK_EVERY);
    } while (!ctx.request.socket.destroyed);
    throw outcomeUnknown();
  }

  private async claim(
    ctx: Context,
    key: IdempotencyKey,
    aliases: string[],
  ): Promise<string | undefined> {
    const { accountId = null, role = 'USER' } = signedIn(ctx) ?? {};
    const byStaff = role !== 'USER';
    if (!byStaff && !(await this.throttle.allows(NEW_KEYS, accountId ?? ctx.client.address))) {
      throw new RequestError('TOO_MANY_REQUESTS', 'Too many new keys. Try again in an hour.');
    }
    return insertReceipt(ctx.db, key, { aliases, accountId, byStaff, createdAt: this.clock.now() });
  }

  private async attempt<Result>(
    ctx: Context,
    key: IdempotencyKey,
    { id, aliases }: Pick<ReceiptRecord, 'id' | 'aliases'>,
    write: Write<Result>,
  ): Promise<Result> {
    let cookie: KeptAnswer<Result>['cookie'];
    const watched: Context = {
      ...ctx,
      db: markingReceipt(ctx.db, id),
      setSessionCookie(token, lifetime) {
        cookie = token === null ? undefined : { token, lifetime };
        ctx.setSessionCookie(token, lifetime);
        this.sessionToken = ctx.sessionToken;
      },
    };

    const result = await write.run(watched).catch(async (error: unknown) => {
      await this.settleFailure(ctx, id).catch((verdict: unknown) => {
        this.logFailure(ctx, error);
        throw verdict;
      });
      throw error;
    });
    const outcome = write.outcomeOf?.(result) ?? 'DONE';

    const keep = async (): Promise<unknown> => {
      await ctx.reloadSession();
      const permissions = PERMISSIONS.filter((permission) => can(ctx, permission));
      if (cookie) cookie.isSessionless = !ctx.session;
      return ctx.db.update(ReceiptRecord, id, {
        isFinished: true,
        sealedAnswer: key.seal({ result, permissions, cookie } satisfies KeptAnswer<Result>),
        ...(ctx.session && { accountId: ctx.session.accountId }),
        ...(cookie && { aliases: [...aliases, key.callerDigest('session', cookie.token)] }),
      });
    };
    if (outcome === 'FAILED') await this.settleFailure(ctx, id);
    else {
      const noting = outcome === 'DONE' ? keep() : ctx.db.delete(ReceiptRecord, id);
      // This caller can still be told. To a later copy it looks like a crash.
      await noting.catch((error: unknown) => this.logFailure(ctx, error));
    }
    return result;
  }

  /** Frees the key if nothing was written. Otherwise throws, as "it failed" would be untrue. */
  private async settleFailure(ctx: Context, id: string): Promise<void> {
    const isChanged = (change: Promise<{ affected?: number | null }>): Promise<boolean> =>
      change.then(
        ({ affected }) => Boolean(affected),
        (error: unknown) => {
          this.logFailure(ctx, error);
          throw outcomeUnknown();
        },
      );
    if (await isChanged(ctx.db.delete(ReceiptRecord, { id, hasWritten: false }))) return;
    // With no receipt left, a later copy has taken this one's place.
    const isOurs = await isChanged(ctx.db.update(ReceiptRecord, id, { isFinished: true }));
    throw isOurs ? answerLost() : outcomeUnknown();
  }

  private async replay<Result>(ctx: Context, key: IdempotencyKey, id: string): Promise<Result> {
    const receipt = await readReceipt(ctx.db, key, id);
    if (!receipt) throw outcomeUnknown();
    if (!receipt.isSameRequest) {
      const message =
        'This key was used for another request, which was acted on. This one was not.';
      throw new RequestError('IDEMPOTENCY_KEY_REUSED', message);
    }
    if (!receipt.sealedAnswer) throw answerLost();

    const { result, permissions, cookie } = key.open(receipt.sealedAnswer) as KeptAnswer<Result>;
    const caller = { ...ctx, sessionToken: cookie?.token ?? ctx.sessionToken };
    await caller.reloadSession();
    if (cookie && !cookie.isSessionless && !caller.session) throw answerLost();
    for (const permission of permissions) requirePermission(caller, permission);
    if (cookie) ctx.setSessionCookie(cookie.token, cookie.lifetime);
    return result;
  }

  private logFailure({ requestId }: Context, err: unknown): void {
    this.log.error({ err, requestId }, 'A write with an Idempotency-Key did not end cleanly');
  }
}
