import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { OptionalText, StoredRecord, Timestamp } from '../db/records';
import type { MailFault } from './faults';

/** A mail that has not left yet. Its row is deleted when it does. */
@Entity('outbox')
@Index(['mailingId', 'nextAttemptAt'])
export class OutboxMail extends StoredRecord {
  @Column('text') recipient!: string;
  @Index()
  @Column('uuid', { nullable: true })
  @ForeignKey('accounts', { onDelete: 'CASCADE' })
  accountId!: string | null;

  @Column('text') subject!: string;
  @Column('text') body!: string;
  @OptionalText() unsubscribeUrl!: string | null;
  /** Set on mail that goes to many, which gives way to all other mail. */
  @Column('uuid', { nullable: true }) mailingId!: string | null;
  /** Its recipient is waiting for it, so it is tried even if her address was once refused. */
  @Column('boolean', { default: false }) isRequested!: boolean;
  @Column('integer') attempts!: number;
  /** Null once we have given up. */
  @Index() @Timestamp({ nullable: true }) nextAttemptAt!: Date | null;
  /** After this it is no use to anyone: the link or code in it has expired. */
  @Timestamp() expiresAt!: Date;
  @OptionalText() fault!: MailFault | null;
  @OptionalText() lastError!: string | null;
}
