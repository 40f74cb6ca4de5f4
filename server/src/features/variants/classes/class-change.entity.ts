import { Column, Entity, Generated, Index } from 'typeorm';
import { OptionalText, StoredRecord } from '../../../platform/db/records';
import type { Pathogenicity } from '../../../shared/validation/gene-variant';

/** The class that readers get for a name, from a moment on. Nothing that happens to a draft is here. */
@Entity('class_changes')
@Index(['cdnaChange', 'position'])
export class ClassChangeRecord extends StoredRecord {
  @Column('integer') @Generated('increment') position!: number;
  /** The record that gave the class. It may have been deleted since. */
  @Column('uuid') variantId!: string;
  @Column('text') cdnaChange!: string;
  /** Null when the name entered the library. */
  @OptionalText() previous!: Pathogenicity | null;
  @Column('text') pathogenicity!: Pathogenicity;
  @Column('text') sourceType!: string;
  @OptionalText() sourceReference!: string | null;
  @OptionalText() classifiedAsOf!: string | null;
  /** The families who asked have been mailed. */
  @Column('boolean') isTold!: boolean;
}
