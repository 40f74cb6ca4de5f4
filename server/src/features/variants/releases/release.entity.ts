import { Column, Entity, Index } from 'typeorm';
import { StoredRecord } from '../../../platform/db/records';
import type { Licence } from '../../../shared/research';
import type { DownloadFormat } from '../../../shared/variant-downloads';

/** The library as it was on one day. Its files are kept whole, so no later code can change a byte. */
@Entity('variant_releases')
export class ReleaseRecord extends StoredRecord {
  /** Its day, with a number for a second on that day. */
  @Column('text') @Index({ unique: true }) name!: string;
  @Column('integer') variantCount!: number;
  @Column('text') licence!: Licence;
  /** SHA-256, in hexadecimal. */
  @Column('jsonb') checksums!: Record<DownloadFormat, string>;
  /** Gzipped, in base64. Null once it is withdrawn. */
  @Column('jsonb', { nullable: true, select: false }) files!: Record<DownloadFormat, string> | null;
}
