import { Column, Entity, Unique } from 'typeorm';
import { OptionalText } from '../../platform/db/records';
import type { Reviews } from '../../platform/db/reviews';
import { TranslatedRecord } from '../../platform/db/translations';
import type { ContentKind } from '../../shared/validation/content';

/** One piece of what an admin writes. `shared/validation/content.ts` gives each kind its fields. */
@Entity('content_entries')
@Unique(['kind', 'slug'])
export class ContentEntryRecord extends TranslatedRecord<object> {
  @Column('text') kind!: ContentKind;
  /** What the site knows a fixed entry by. */
  @OptionalText() slug!: string | null;
  @Column('integer') position!: number;
  @Column('boolean') published!: boolean;
  @Column('jsonb') facts!: object;
  @Column('jsonb') reviews!: Reviews;
}
