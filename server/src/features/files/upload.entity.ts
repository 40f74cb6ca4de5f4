import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { OptionalText, StoredRecord, Timestamp } from '../../platform/db/records';

/** A stored file. Its id is its key in storage. */
@Entity('uploads')
export class UploadRecord extends StoredRecord {
  @Column('text') name!: string;
  /** These two are null until the whole file has arrived and been checked. */
  @OptionalText() mediaType!: string | null;
  @Column('integer', { nullable: true }) size!: number | null;
  /** A file that was stored as it came, until a job has cleaned it. */
  @Column('boolean', { default: false }) mayHaveMetadata!: boolean;
  /** That job found a place that it cannot take out, so only admins get the file. */
  @Column('boolean', { default: false }) keepsPlace!: boolean;
}

/** That a record has a file, or lately had it. The record is any feature's, so it has no foreign key. */
@Entity('upload_uses')
export class UploadUse {
  @PrimaryColumn('uuid') @ForeignKey(() => UploadRecord, { onDelete: 'CASCADE' }) uploadId!: string;
  @PrimaryColumn('uuid') @Index() recordId!: string;
  /** When the record let go of it, or was deleted. */
  @Timestamp({ nullable: true }) endedAt!: Date | null;
}
