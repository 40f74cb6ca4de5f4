import { Column, Entity } from 'typeorm';
import { OptionalText, StoredRecord } from '../../platform/db/records';
import type { Translations } from '../../platform/db/translations';

export interface CenterWords {
  name: string;
  city: string;
  address: string | null;
  description: string | null;
}

@Entity('ophthalmological_centers')
export class CenterRecord extends StoredRecord {
  @Column('text') name!: string;
  @Column('text') city!: string;
  @Column('text') country!: string;
  @OptionalText() address!: string | null;
  @OptionalText() phoneNumber!: string | null;
  @OptionalText() website!: string | null;
  @OptionalText() description!: string | null;
  @Column('text', { array: true }) sources!: string[];
  @Column('jsonb') translations!: Translations<CenterWords>;
}
