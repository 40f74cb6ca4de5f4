import { Column, Entity } from 'typeorm';
import { StoredRecord, Timestamp } from '../../../platform/db/records';

@Entity('partner_keys')
export class PartnerKeyRecord extends StoredRecord {
  @Column('text') name!: string;
  @Column('text', { unique: true }) digest!: string;
  /** The key's last characters, by which its holder and an admin can tell which one they mean. */
  @Column('text') ending!: string;
  @Timestamp({ nullable: true }) lastUsedAt!: Date | null;
  @Timestamp({ nullable: true }) revokedAt!: Date | null;
}
