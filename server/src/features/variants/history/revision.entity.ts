import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { OptionalText, StoredRecord } from '../../../platform/db/records';
import type { FieldChange } from '../../../shared/variant-import';
import { GeneVariantRecord } from '../gene-variant.entity';

export const ORIGINS = ['FORM', 'IMPORT', 'COMMAND', 'REFERENCE', 'STARTER'] as const;
export type Origin = (typeof ORIGINS)[number];

@Entity('gene_variant_revisions')
export class RevisionRecord extends StoredRecord {
  @Column('uuid')
  @Index()
  @ForeignKey(() => GeneVariantRecord, { onDelete: 'CASCADE' })
  variantId!: string;
  @Column('integer') version!: number;
  /** Erasing an account takes its name out of the history, and leaves the changes. */
  @Column('uuid', { nullable: true }) @ForeignKey('accounts', { onDelete: 'SET NULL' }) authorId!:
    string | null;
  @Column('text') origin!: Origin;
  @OptionalText() fileName!: string | null;
  @Column('json') changes!: FieldChange[];
}
