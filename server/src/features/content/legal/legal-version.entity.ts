import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Timestamp } from '../../../platform/db/records';
import type { Language } from '../../../shared/languages';
import type { Translations } from '../../../shared/translations';

/** A legal page as it once stood. Consents cite these by number, so one goes only if a name in it must. */
@Entity('legal_versions')
export class LegalVersionRecord {
  @PrimaryColumn('text') slug!: string;
  @PrimaryColumn('integer') number!: number;
  @Timestamp() publishedAt!: Date;
  @Column('text') originalLanguage!: Language;
  @Column('jsonb') text!: object;
  @Column('jsonb') translations!: Translations<object>;
}
