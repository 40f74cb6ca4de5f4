import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Timestamp } from '../../platform/db/records';
import { OfAccount } from '../accounts';

/** A member who has asked to hear of her family's variants. Which those are is in their records alone. */
@Entity('variant_followers')
export class FollowerRecord {
  @PrimaryColumn('uuid') @OfAccount() accountId!: string;
  @Timestamp() createdAt!: Date;
  /** The last change of class before she asked. */
  @Column('integer') afterPosition!: number;
}
