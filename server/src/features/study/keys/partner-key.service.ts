import { IsNull, type EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../../platform/access/context';
import { digest, randomToken } from '../../../platform/access/secrets';
import { paginate, type Page, type PageRequest } from '../../../platform/db/paging';
import { lockById } from '../../../platform/db/records';
import { announce } from '../../../platform/events/event-bus';
import type { Platform } from '../../../platform/feature';
import { validate } from '../../../platform/validation';
import { partnerKeySchema } from '../../../shared/validation/study';
import { PartnerKeyRecord } from './partner-key.entity';

/** Lets people and secret scanners recognise a key that has leaked. */
const PREFIX = 'partner_';

export class PartnerKeyService {
  constructor(private readonly platform: Platform) {}

  /** Whether this is a live key. If so, the use is noted. */
  async use(db: EntityManager, key: string): Promise<boolean> {
    if (!key.startsWith(PREFIX)) return false;
    const live = { digest: digest(key), revokedAt: IsNull() };
    const lastUsedAt = this.platform.clock.now();
    return Boolean((await db.update(PartnerKeyRecord, live, { lastUsedAt })).affected);
  }

  list(ctx: Context, request: PageRequest): Promise<Page<PartnerKeyRecord>> {
    return paginate(ctx.db.createQueryBuilder(PartnerKeyRecord, 'partner'), request);
  }

  /** Returns the key, which nobody can see again. */
  async create(ctx: Context, name: string): Promise<string> {
    const values = validate(partnerKeySchema, { name });
    const key = PREFIX + randomToken();
    const ending = key.slice(-4);
    await ctx.db.transaction(async (transaction) => {
      const record = {
        ...values,
        ending,
        digest: digest(key),
        createdAt: this.platform.clock.now(),
      };
      await transaction.insert(PartnerKeyRecord, record);
      await this.report(transaction, ctx, 'PARTNER_KEY_CREATED', ending);
    });
    return key;
  }

  revoke(ctx: Context, id: string): Promise<void> {
    return ctx.db.transaction(async (transaction) => {
      const { revokedAt, ending } = await lockById(transaction, PartnerKeyRecord, id);
      if (revokedAt) return;
      await transaction.update(PartnerKeyRecord, id, { revokedAt: this.platform.clock.now() });
      await this.platform.retractions.record(transaction, 'PARTNER_KEY', [id]);
      await this.report(transaction, ctx, 'PARTNER_KEY_REVOKED', ending);
    });
  }

  private async report(
    transaction: EntityManager,
    ctx: Context,
    action: 'PARTNER_KEY_CREATED' | 'PARTNER_KEY_REVOKED',
    ending: string,
  ): Promise<void> {
    const actorId = requireSession(ctx).accountId;
    await this.platform.audit.record(transaction, { action, actorId, detail: `…${ending}` });
    await announce(transaction, 'STUDY_REGISTER', null);
  }
}
