import { Column, Entity, Index } from 'typeorm';
import { StoredRecord, Timestamp } from '../../../platform/db/records';
import { OfAccount } from '../users/account.entity';

export type Purpose = 'PASSWORD_RESET' | 'EMAIL_CODE' | 'ADMIN_SETUP' | 'PASSKEY' | 'RECOVERY_CODE';

@Entity('one_time_secrets')
export class OneTimeSecret extends StoredRecord {
  @Column('text') purpose!: Purpose;
  @Index() @Column('uuid', { nullable: true }) @OfAccount() accountId!: string | null;
  @Index() @Column('text') secretHash!: string;
  @Column('integer') attempts!: number;
  /** Null for recovery codes, which last until they are used or replaced. */
  @Timestamp({ nullable: true }) expiresAt!: Date | null;
}
