import { MoreThan, type EntityManager } from 'typeorm';
import type { AuditAction } from '../../shared/audit';
import { requireSession, type Context } from '../access/context';
import { fromNow, MINUTE, type Clock } from '../clock';
import { announce } from '../events/event-bus';
import { AuditEntryRecord } from './audit-entry.entity';

export interface AuditedAct {
  action: AuditAction;
  /** Null for whoever runs a command on the server. */
  actorId: string | null;
  subjectId?: string;
  /** Never anything personal: it outlives an erasure. */
  detail?: string;
}

/** Live screens query again and again, so the reads of one sitting share a row. */
const SITTING = 15 * MINUTE;

export class AuditLog {
  constructor(private readonly clock: Clock) {}

  /** Call it inside the transaction of the act. */
  async record(transaction: EntityManager, act: AuditedAct): Promise<void> {
    const entry = { ...act, byCommand: !act.actorId, times: 1, createdAt: this.clock.now() };
    await transaction.insert(AuditEntryRecord, entry);
    await announce(transaction, 'AUDIT_ENTRY', null);
  }

  /** Call it before staff are given personal data: a read that cannot be noted does not happen. */
  async recordRead(ctx: Context, action: AuditAction & `${string}_READ`): Promise<void> {
    const { accountId: actorId } = requireSession(ctx);
    const sitting = { action, actorId, createdAt: MoreThan(fromNow(this.clock, -SITTING)) };
    const { affected } = await ctx.db.increment(AuditEntryRecord, sitting, 'times', 1);
    if (!affected) await this.record(ctx.db, { action, actorId });
  }
}
