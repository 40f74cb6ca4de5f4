import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Timestamp } from '../../../platform/db/records';
import type { Translations } from '../../../platform/db/translations';

/** A legal page as it once stood. Consents cite these by number, so none is ever changed. */
@Entity('legal_versions')
export class LegalVersionRecord {
  @PrimaryColumn('text') slug!: string;
  @PrimaryColumn('integer') number!: number;
  @Timestamp() publishedAt!: Date;
  @Column('jsonb') text!: object;
  @Column('jsonb') translations!: Translations<object>;
}
