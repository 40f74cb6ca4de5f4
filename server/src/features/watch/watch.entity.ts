import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { OptionalText, StoredRecord, Timestamp } from '../../platform/db/records';
import type { FindingKind, WatchSourceName } from '../../shared/watch';
import type { TrialFacts } from '../content';
import type { Remark, SourceRow } from '../variants';
import type { Paper } from './sources/europe-pmc';

/** How the watch stands with one source. */
@Entity('watch_sources')
export class WatchSourceRecord {
  @PrimaryColumn('text') name!: WatchSourceName;
  @Column('boolean') isWeekly!: boolean;
  /** "Check now" was pressed, and no instance has begun yet. */
  @Column('boolean') isRequested!: boolean;
  @Timestamp({ nullable: true }) runningUntil!: Date | null;
  @Timestamp({ nullable: true }) triedAt!: Date | null;
  @Timestamp({ nullable: true }) succeededAt!: Date | null;
  /** At the last success. */
  @Column('integer') seen!: number;
  @Column('boolean') hasFailed!: boolean;
  /** On the last try. */
  @Column('jsonb') remarks!: Remark[];
}

/** What the source said, in the shape that the site would take it in. */
export interface Evidence {
  rows?: SourceRow[];
  paper?: Paper;
  trial?: TrialFacts;
}

/** One difference between a source and the site. Once settled, it is kept so that it does not come again. */
@Entity('watch_proposals')
@Index(['source', 'subject', 'kind', 'difference'], { unique: true })
export class ProposalRecord extends StoredRecord {
  @Column('text') source!: WatchSourceName;
  @Column('text') kind!: FindingKind;
  /** Which variant, paper or trial. */
  @Column('text') subject!: string;
  /** Another one about the same subject is a new proposal. */
  @Column('text') difference!: string;
  @Column('boolean') isSettled!: boolean;
  @Column('text') title!: string;
  /** To filter by: a variant's class, a trial's status, or whether a paper is ABOUT the gene or a MENTION. */
  @OptionalText() category!: string | null;
  /** Lists are in its order. */
  @Column('text') rank!: string;
  @Column('jsonb') data!: Evidence;
}
