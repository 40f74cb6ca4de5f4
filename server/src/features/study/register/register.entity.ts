import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { EditableRecord, OptionalText } from '../../../platform/db/records';
import type { MutationType } from '../../../shared/validation/gene-variant';
import type { Confirmation, Relation } from '../../../shared/validation/study';
import { OfAccount } from '../../accounts';

/** A member who is, or once was, in the register. It holds nothing about anyone's health. */
@Entity('register_families')
export class FamilyRecord {
  @PrimaryColumn('uuid') @OfAccount() id!: string;
  /** Out of the partners' counts, as an admin took it for a duplicate or a fake. */
  @Column('boolean') leftOut!: boolean;
  @Column('boolean') inSnapshot!: boolean;
}

export interface ReadVariant {
  input: string;
  /** Null when the engine could not read it as a variant of our gene. */
  readAs: string | null;
  mutationType: MutationType | null;
  homozygous: boolean;
}

/** One affected person. */
@Entity('register_entries')
@Index(['createdAt', 'id'])
export class EntryRecord extends EditableRecord {
  @Column('uuid') @OfAccount() @Index() accountId!: string;
  @Column('text') relation!: Relation;
  /** For the member alone, to tell her children apart. */
  @OptionalText() nickname!: string | null;
  @Column('integer') birthYear!: number;
  @Column('text') country!: string;
  @Column('text') geneticallyConfirmed!: Confirmation;
  @OptionalText() firstVariant!: string | null;
  @OptionalText() secondVariant!: string | null;
  /** What the engine made of the two texts above. */
  @Column('jsonb') variants!: ReadVariant[];
  @Column('boolean') agreedToContact!: boolean;
}
