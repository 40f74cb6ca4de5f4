import { Column, Entity, ForeignKey, Index, Unique } from 'typeorm';
import { Timestamp } from '../../platform/db/records';
import type { Reviews } from '../../platform/db/reviews';
import { TranslatedRecord } from '../../platform/db/translations';
import type { Multilingual } from '../../shared/translations';
import type { ContentKind } from '../../shared/validation/content';

/** One piece of what an admin writes. `shared/validation/content.ts` gives each kind its fields. */
@Entity('content_entries')
@Unique(['kind', 'slug'])
export class ContentEntryRecord extends TranslatedRecord<object> {
  @Column('text') kind!: ContentKind;
  /** What addresses, other entries and the site's own code know it by. */
  @Column('text') slug!: string;
  /** Each still leads here, until another entry takes it. */
  @Column('text', { array: true }) formerSlugs!: string[];
  @Column('integer') position!: number;
  @Column('boolean') published!: boolean;
  /** When readers first got it, on the site or by mail. An entry that was hidden since is no draft. */
  @Timestamp({ nullable: true }) releasedAt!: Date | null;
  @Column('jsonb') facts!: object;
  @Column('jsonb') reviews!: Reviews;
  /** The question that prompted it. The family's words stay in the log, and are purged with it. */
  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey('chat_logs', { onDelete: 'SET NULL' })
  chatLogId!: string | null;
}

/** What an entry says, as opposed to where and whether it is shown. */
export type Wording = Multilingual & { facts: object };

export const wordingOf = ({ originalLanguage, text, translations, facts }: Wording): Wording => ({
  originalLanguage,
  text,
  translations,
  facts,
});
