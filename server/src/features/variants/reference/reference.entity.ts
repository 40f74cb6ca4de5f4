import { Column, Entity, Generated } from 'typeorm';
import { StoredRecord } from '../../../platform/db/records';
import type { GeneReference } from '../../../shared/genetics';

/** One change of reference. The last is in use. A row is never edited, so its id names its content. */
@Entity('gene_references')
export class ReferenceRecord extends StoredRecord {
  @Column('integer') @Generated('increment') position!: number;
  /** Null for a return to the built-in one. */
  @Column('json', { nullable: true }) reference!: GeneReference | null;
}
