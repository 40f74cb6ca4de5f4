import { Column, Entity, ForeignKey, Generated, Index } from 'typeorm';
import { StoredRecord, Timestamp } from './records';

/** One change to a record of any type. It has no foreign key to that record, which it outlives. */
@Entity('revisions')
export class RevisionRecord extends StoredRecord {
  /** Orders changes made within one millisecond. */
  @Column('integer') @Generated('increment') position!: number;
  @Column('text') recordType!: string;
  @Column('uuid') @Index() recordId!: string;
  /** Erasing an account takes its name out of the history, and leaves the changes. */
  @Column('uuid', { nullable: true })
  @ForeignKey('accounts', { onDelete: 'SET NULL' })
  authorId!: string | null;
  @Column('text') action!: string;
  @Column('json') data!: object;
  /** For a deletion that is older than the bin: its days there count from this time. */
  @Timestamp({ nullable: true }) binnedAt!: Date | null;
}
