import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { ContentKind } from '../../../shared/validation/content';
import type { Wording } from '../entry.entity';

/** What became of an entry that came with the site. It stays, so that a deleted one stays away. */
@Entity('starter_entries')
export class StarterEntryRecord {
  @PrimaryColumn('text') kind!: ContentKind;
  /** As the starter files have it. The entry's own may have changed. */
  @PrimaryColumn('text') slug!: string;
  /** No foreign key: a deleted entry can be restored. Null if it is gone for good. */
  @Column('uuid', { nullable: true }) entryId!: string | null;
  /** Of the wording that the last release shipped. */
  @Column('text') fingerprint!: string;
  /** That wording, while it waits for her to accept it in place of her own. */
  @Column('jsonb', { nullable: true }) offer!: Wording | null;
}
