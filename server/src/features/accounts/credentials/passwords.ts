import { createHmac } from 'node:crypto';
import bcrypt from 'bcrypt';
import pLimit from 'p-limit';
import { randomToken } from '../../../platform/access/secrets';
import { isPublicSite, type Config } from '../../../platform/config/config';
import { InputError } from '../../../platform/validation';
import { isCommonPassword } from './common-passwords';

/** bcrypt shares Node's four worker threads with file reads and compression. */
const CONCURRENT_HASHES = 2;
const MAX_WAITING = 200;

/**
 * bcrypt reads only 72 bytes, which is 36 Cyrillic letters, so it gets a digest of the whole.
 * Normalising first makes an accent the same however a keyboard composed it. The key is no
 * secret: it only makes these digests useless against other sites' leaked ones. Stored hashes
 * depend on all of this.
 */
function digestOf(password: string): string {
  return createHmac('sha256', 'kcnv2-site').update(password.normalize('NFKC')).digest('base64');
}

export class Passwords {
  private readonly queue = pLimit(CONCURRENT_HASHES);

  constructor(private readonly config: Config) {}

  /** Every password that someone chooses comes through here. */
  async hashNew(password: string): Promise<string> {
    if (isPublicSite(this.config) && (await isCommonPassword(password))) {
      throw new InputError({ code: 'PASSWORD_TOO_COMMON', field: 'password' });
    }
    return this.hash(password);
  }

  /** With no hash to compare, takes as long to say no: timing must not reveal who is a member. */
  async matches(password: string, hash: string | undefined): Promise<boolean> {
    if (hash !== undefined) return this.inTurn(() => bcrypt.compare(digestOf(password), hash));
    await this.hash(randomToken());
    return false;
  }

  private hash(password: string): Promise<string> {
    return this.inTurn(() => bcrypt.hash(digestOf(password), this.config.passwordCost));
  }

  private async inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.queue.pendingCount >= MAX_WAITING) throw new InputError({ code: 'BUSY' });
    return this.queue(work);
  }
}
