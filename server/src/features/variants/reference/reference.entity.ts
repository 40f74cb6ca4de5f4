import { Column, Entity } from 'typeorm';
import { StoredRecord } from '../../../platform/db/records';
import type { GeneReference } from '../../../shared/genetics';

/** At most one row. It is replaced and never edited, so its id names its content. */
@Entity('gene_references')
export class ReferenceRecord extends StoredRecord {
  @Column('json') reference!: GeneReference;
}
