import { isIPv6 } from 'node:net';
import { RateLimiterMemory, RateLimiterPostgres, RateLimiterRes } from 'rate-limiter-flexible';
import type { DataSource, EntityManager } from 'typeorm';
import { MINUTE, SECOND } from '../clock';
import { InputError } from '../validation';
import { digest } from './secrets';

export interface Limit {
  /** Unique among limits. */
  name: string;
  attempts: number;
  /** In milliseconds. */
  per: number;
  /** Each instance counts for itself, and starts afresh. */
  inMemory?: boolean;
}

/** A pair is someone and somewhere, such as an e-mail address and a network address. */
export type Subject = string | [who: string, where: string];

/** Only digests are stored. That of a pair's `who` stands apart, so that `forget` finds it. */
function keyOf(subject: Subject): string {
  if (typeof subject === 'string') return digest(subject);
  return `${digest(subject[0])}:${digest(subject.join(' '))}`;
}

/**
 * Counts attempts in the database, so that limits hold across restarts and instances. Call it
 * outside transactions: a count must stand when the attempt fails.
 */
export class Throttle {
  private readonly inMemory = new Map<string, RateLimiterMemory>();

  constructor(
    private readonly dataSource: DataSource,
    private readonly scale: number,
  ) {}

  /** Counts an attempt, and refuses it past the limit. */
  async count(limit: Limit, subject: Subject): Promise<void> {
    const wait = await this.consume(limit, subject);
    if (wait === null) return;
    throw new InputError({ code: 'TOO_MANY_ATTEMPTS', limit: Math.ceil(wait / MINUTE) || 1 });
  }

  /** Counts an attempt, and says whether it is within the limit. */
  async allows(limit: Limit, subject: Subject, cost = 1): Promise<boolean> {
    return (await this.consume(limit, subject, cost)) === null;
  }

  /** Takes back one attempt, which turned out to be honest. */
  async forgive(limit: Limit, subject: Subject): Promise<void> {
    await this.limiter(limit).reward(keyOf(subject));
  }

  async reset(limit: Limit, subject: Subject): Promise<void> {
    await this.limiter(limit).delete(keyOf(subject));
  }

  /** Notes a subject for the limit's period, starting now. */
  async remember(limit: Limit, subject: Subject): Promise<void> {
    await this.limiter(limit).set(keyOf(subject), 1, limit.per / SECOND);
  }

  async remembers(limit: Limit, subject: Subject): Promise<boolean> {
    return (await this.limiter(limit).get(keyOf(subject))) !== null;
  }

  /** For an erasure: a digest still tells whoever can guess the address that it was here. */
  async forget(db: EntityManager, subjects: string[]): Promise<void> {
    await db.query(`DELETE FROM rate_limits WHERE split_part(key, ':', 2) = ANY($1)`, [
      subjects.map(digest),
    ]);
  }

  async sweep(): Promise<void> {
    await this.dataSource.query('DELETE FROM rate_limits WHERE expire < $1', [Date.now()]);
  }

  /** The milliseconds to wait, or null when the attempt may go ahead. */
  private async consume(limit: Limit, subject: Subject, cost = 1): Promise<number | null> {
    try {
      await this.limiter(limit).consume(keyOf(subject), cost);
      return null;
    } catch (refusal) {
      if (refusal instanceof RateLimiterRes) return refusal.msBeforeNext;
      throw refusal;
    }
  }

  private limiter(limit: Limit): RateLimiterPostgres | RateLimiterMemory {
    const { name, attempts, per } = limit;
    const rule = {
      keyPrefix: name,
      points: Math.ceil(attempts * this.scale),
      duration: per / SECOND,
    };
    if (limit.inMemory) {
      const counts = this.inMemory.get(name) ?? new RateLimiterMemory(rule);
      this.inMemory.set(name, counts);
      return counts;
    }
    return new RateLimiterPostgres({
      ...rule,
      storeClient: this.dataSource,
      storeType: 'typeorm',
      tableName: 'rate_limits',
      tableCreated: true,
      clearExpiredByTimeout: false,
    });
  }
}

/** One household holds a whole IPv6 /64, so that is what counts as one address. */
export function networkOf(address: string): string {
  // Some proxies add the client's port, which is new with every connection.
  const bare = address.replace(/^([\d.]+):\d+$|^\[(.*)\](?::\d+)?$/, '$1$2');
  const unmapped = bare.replace(/^::ffff:(?=\d+\.)/i, '');
  if (!isIPv6(unmapped)) return unmapped;
  const [head = [], tail = []] = unmapped
    .split('::')
    .map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}
