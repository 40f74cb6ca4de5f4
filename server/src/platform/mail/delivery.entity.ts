import { Column, Entity, PrimaryColumn } from 'typeorm';
import { OptionalText, StoredRecord, Timestamp } from '../db/records';
import type { MailFault } from './faults';

/** When mail may next leave. All of it goes by the lane ALL, and mail to many by MAILINGS too. */
@Entity('mail_lanes')
export class MailLane {
  @PrimaryColumn('text') name!: 'ALL' | 'MAILINGS';
  @Timestamp() openAt!: Date;
  /** In a row. */
  @Column('integer') failures!: number;
  /** Set from a pause until the next success. */
  @OptionalText() fault!: MailFault | null;
  @OptionalText() error!: string | null;
}

/** Counted as it happens: a row missing from the outbox may have been deleted and never sent. */
@Entity('mailings')
export class MailingRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('integer') sent!: number;
}

/** An address that, by the mail server's last word, has no mailbox. */
@Entity('refused_addresses')
export class RefusedAddressRecord extends StoredRecord {
  @Column('text', { unique: true }) email!: string;
  /** In the server's words. */
  @Column('text') reason!: string;
}
