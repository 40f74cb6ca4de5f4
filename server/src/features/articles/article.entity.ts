import { Column, Entity } from 'typeorm';
import { OptionalText, StoredRecord } from '../../platform/db/records';
import type { Translations } from '../../platform/db/translations';

export interface ArticleWords {
  summary: string;
}

@Entity('research_articles')
export class ArticleRecord extends StoredRecord {
  @Column('text') title!: string;
  @Column('text') authors!: string;
  @OptionalText() journal!: string | null;
  /** Text, as it may be only a year or a month, and no time zone may shift it. */
  @Column('text') publishedDate!: string;
  @Column('text') summary!: string;
  @OptionalText() url!: string | null;
  @OptionalText() pmid!: string | null;
  @OptionalText() doi!: string | null;
  @Column('boolean') isFeatured!: boolean;
  @Column('jsonb') translations!: Translations<ArticleWords>;
}
