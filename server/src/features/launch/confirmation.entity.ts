import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Timestamp } from '../../platform/db/records';

/** Something that only trying it, or a person, can vouch for. It lapses when the thing changes. */
@Entity('launch_confirmations')
export class Confirmation {
  @PrimaryColumn('text') name!: 'MAIL' | 'EMERGENCY_NUMBERS';
  /** A digest of what was vouched for. */
  @Column('text') state!: string;
  @Timestamp() confirmedAt!: Date;
}
