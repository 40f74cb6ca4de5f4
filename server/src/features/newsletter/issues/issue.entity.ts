import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Timestamp } from '../../../platform/db/records';

/** That a post was mailed. It outlasts the post's time in the bin, so that none is sent twice. */
@Entity('newsletter_issues')
export class IssueRecord {
  /** The post's. */
  @PrimaryColumn('uuid') id!: string;
  /** When she pressed Send. Whoever subscribes later does not get it. */
  @Timestamp() sentAt!: Date;
  /** While readers remain to be queued, the id after which to go on. */
  @Column('uuid', { nullable: true }) resumeAfter!: string | null;
  @Column('integer') recipients!: number;
}
