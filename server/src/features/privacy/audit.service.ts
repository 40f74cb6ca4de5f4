import { LessThan, type EntityManager } from 'typeorm';
import type { Context } from '../../platform/access/context';
import { DAY, fromNow } from '../../platform/clock';
import { mapPage, paginate, type Page } from '../../platform/db/paging';
import type { Platform } from '../../platform/feature';
import { AuditEntryRecord } from '../../platform/privacy/audit-entry.entity';
import { addressesOfAccounts } from '../accounts';
import type { AuditEntriesArgs, AuditEntry } from './audit.types';

/** The privacy policy states it. */
const KEEP = 2 * 365 * DAY;

export class AuditService {
  constructor(private readonly platform: Platform) {}

  async list(ctx: Context, args: AuditEntriesArgs): Promise<Page<AuditEntry>> {
    await this.platform.audit.recordRead(ctx, 'AUDIT_LOG_READ');
    const query = ctx.db.createQueryBuilder(AuditEntryRecord, 'entry');
    if (args.action) query.where({ action: args.action });
    const page = await paginate(query, args);

    const named = page.nodes.flatMap(({ actorId, subjectId }) => [actorId, subjectId]);
    const accounts = await addressesOfAccounts(ctx.db, named);
    return mapPage(page, (entry) => ({
      ...entry,
      actor: accounts.find(({ id }) => id === entry.actorId) ?? null,
      subject: accounts.find(({ id }) => id === entry.subjectId) ?? null,
    }));
  }

  async sweep(db: EntityManager): Promise<void> {
    await db.delete(AuditEntryRecord, { createdAt: LessThan(fromNow(this.platform.clock, -KEEP)) });
  }
}
