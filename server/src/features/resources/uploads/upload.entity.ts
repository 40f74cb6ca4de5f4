import { Column, Entity } from 'typeorm';
import { OptionalText, StoredRecord } from '../../../platform/db/records';

/** A stored file. Its id is its key in storage. */
@Entity('uploads')
export class UploadRecord extends StoredRecord {
  @Column('text') name!: string;
  /** These two are null until the whole file has arrived and been checked. */
  @OptionalText() mediaType!: string | null;
  @Column('integer', { nullable: true }) size!: number | null;
  /** A photo or video that was stored as it came, until a job has cleaned it. */
  @Column('boolean', { default: false }) mayHaveMetadata!: boolean;
}
