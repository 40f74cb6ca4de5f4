import { Column, Entity, PrimaryColumn } from 'typeorm';
import { OfAccount } from '../../accounts';

/** A member who is, or once was, in the register. It holds nothing about anyone's health. */
@Entity('register_families')
export class FamilyRecord {
  @PrimaryColumn('uuid') @OfAccount() id!: string;
  /** Out of the partners' counts, as an admin took it for a duplicate or a fake. */
  @Column('boolean') leftOut!: boolean;
  @Column('boolean') inSnapshot!: boolean;
}
