import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { StoredRecord } from '../../../platform/db/records';
import { GeneVariantRecord } from '../gene-variant.entity';

export const SUBJECTS = ['NAME', 'CLASS'] as const;
export type Subject = (typeof SUBJECTS)[number];

/** A correction that no admin has yet taken or declined. Its values are worked out when it is read. */
@Entity('gene_variant_offers')
export class OfferRecord extends StoredRecord {
  @Index()
  @Column('uuid')
  @ForeignKey(() => GeneVariantRecord, { onDelete: 'CASCADE' })
  variantId!: string;

  @Column('text') subject!: Subject;
}
