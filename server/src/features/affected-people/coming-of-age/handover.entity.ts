import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { Timestamp } from '../../../platform/db/records';
import { OfPerson } from '../affected-person.entity';

/** A link by which a young person takes her record into an account of her own. */
@Entity('handovers')
export class HandoverRecord {
  @PrimaryColumn('uuid') @OfPerson() personId!: string;
  @Column('text') @Index({ unique: true }) digest!: string;
  @Timestamp() expiresAt!: Date;
}
