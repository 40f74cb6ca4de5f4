import { Column, Entity, Index } from 'typeorm';
import { EditableRecord, OptionalText } from '../../platform/db/records';
import type { MutationType, Pathogenicity } from '../../shared/validation/gene-variant';

/** What the screens call a mutation. The fields are described in gene-variant.types.ts. */
@Entity('gene_variants')
@Index('gene_variants_by_words', { synchronize: false })
@Index(['createdAt', 'id'])
@Index(['updatedAt', 'id'])
@Index(['mutationType', 'id'])
@Index(['numberOfPatients', 'id'])
@Index(['published', 'id'])
@Index('gene_variants_by_name', ['cdnaChange'])
@Index('gene_variants_by_class', { synchronize: false })
export class GeneVariantRecord extends EditableRecord {
  @Column('text') sourceType!: string;
  @OptionalText() sourceReference!: string | null;
  @OptionalText() sourceDescription!: string | null;
  @Column('text') mutationType!: MutationType;
  @OptionalText() genomicPosition!: string | null;
  @Column('text') transcriptReference!: string;
  @Column('text') cdnaChange!: string;
  @OptionalText() nameAsPublished!: string | null;
  @OptionalText() proteinChange!: string | null;
  @OptionalText() rsId!: string | null;
  @OptionalText() wildTypeSequence!: string | null;
  @OptionalText() mutantSequence!: string | null;
  @Column('integer', { nullable: true }) exonNumber!: number | null;
  @OptionalText() domainAffected!: string | null;
  @Column('text') pathogenicity!: Pathogenicity;
  @OptionalText() clinicalSignificance!: string | null;
  @OptionalText() classifiedAsOf!: string | null;
  @OptionalText() classSeenOn!: string | null;
  @Column('double precision', { nullable: true }) alleleFrequency!: number | null;
  @Column('integer') numberOfPatients!: number;
  @Column('text', { array: true }) tags!: string[];
  @OptionalText() notes!: string | null;
  @Column('boolean') published!: boolean;
}
