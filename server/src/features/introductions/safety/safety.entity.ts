// These name accounts and not cards, so that nobody escapes one by leaving and joining again.
import { Column, Entity, Index } from 'typeorm';
import { OptionalText, StoredRecord } from '../../../platform/db/records';
import { OfAccount } from '../../accounts';

@Entity('card_blocks')
@Index(['blockerId', 'blockedId'], { unique: true })
export class BlockRecord extends StoredRecord {
  @Column('uuid') @OfAccount() blockerId!: string;
  @Column('uuid') @OfAccount() @Index() blockedId!: string;
}

@Entity('card_reports')
export class ReportRecord extends StoredRecord {
  @Column('uuid') @OfAccount() @Index() reporterId!: string;
  @Column('uuid') @OfAccount() @Index() reportedId!: string;
  /** Null once it is closed. It then only counts, and opens no conversation. */
  @OptionalText() reason!: string | null;
}
