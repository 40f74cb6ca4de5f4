import { Entity, PrimaryColumn } from 'typeorm';
import { Timestamp } from '../../platform/db/records';
import { OfAccount } from '../accounts';

/** When a member last opened the members area. Earlier visits, and other pages, are not kept. */
@Entity('member_visits')
export class VisitRecord {
  @PrimaryColumn('uuid') @OfAccount() accountId!: string;
  @Timestamp() lastSeenAt!: Date;
  /** The end of the visit before that one. */
  @Timestamp() newSince!: Date;
}
