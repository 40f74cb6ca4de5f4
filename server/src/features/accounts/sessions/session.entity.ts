import { Column, Entity, Index } from 'typeorm';
import { OptionalText, StoredRecord, Timestamp } from '../../../platform/db/records';
import { OfAccount } from '../users/account.entity';

@Entity('sessions')
export class SessionRecord extends StoredRecord {
  @Index() @Column('uuid') @OfAccount() accountId!: string;
  @Column('text', { unique: true }) tokenHash!: string;
  @Column('boolean') remembered!: boolean;
  @Column('boolean') secondFactorVerified!: boolean;
  /** Such as "Firefox, Android": enough to recognise, too little to track. */
  @OptionalText() device!: string | null;
  @Timestamp() lastSeenAt!: Date;
  @Timestamp() expiresAt!: Date;
}
