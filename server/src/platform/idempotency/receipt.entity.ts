import { Column, Entity, ForeignKey, Index, Unique } from 'typeorm';
import { OptionalText, StoredRecord } from '../db/records';

/** One attempt at a write that came with a key. Every digest here is made with that key. */
@Entity('write_receipts')
@Unique(['keyDigest', 'caller'])
export class ReceiptRecord extends StoredRecord {
  @Column('text') keyDigest!: string;
  @Column('text') caller!: string;
  /** How else that caller may come back: a write can end her session, or give her one. */
  @Column('text', { array: true }) aliases!: string[];
  @Column('text') requestDigest!: string;

  @Index()
  @Column('uuid', { nullable: true })
  @ForeignKey('accounts', { onDelete: 'CASCADE' })
  accountId!: string | null;

  /** An answer to staff may hold another member's details. */
  @Column('boolean') byStaff!: boolean;
  /** Set inside the write's own transaction, so it is true even after a crash. */
  @Column('boolean') hasWritten!: boolean;
  @Column('boolean') isFinished!: boolean;
  @OptionalText() sealedAnswer!: string | null;
  /** How often the key has come back with another request. */
  @Column('integer') mismatches!: number;
}
