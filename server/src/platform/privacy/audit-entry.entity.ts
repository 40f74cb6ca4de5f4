import { Column, Entity, ForeignKey, Index } from 'typeorm';
import type { AuditAction } from '../../shared/audit';
import { OptionalText, StoredRecord } from '../db/records';

/** A row names people only through these columns, so that an erasure leaves it anonymous. */
const UntilErased = (): PropertyDecorator => ForeignKey('accounts', { onDelete: 'SET NULL' });

@Entity('audit_entries')
@Index(['createdAt', 'id'])
@Index(['actorId', 'createdAt'])
export class AuditEntryRecord extends StoredRecord {
  @Column('text') action!: AuditAction;
  @Column('uuid', { nullable: true }) @UntilErased() actorId!: string | null;
  @Column('uuid', { nullable: true }) @UntilErased() @Index() subjectId!: string | null;
  /** With no actor and this unset, the actor's account has been erased. */
  @Column('boolean') byCommand!: boolean;
  /** Such as the new role. Never anything personal. */
  @OptionalText() detail!: string | null;
  @Column('integer') times!: number;
}
