import { Column, Entity } from 'typeorm';
import { Timestamp } from '../../../platform/db/records';
import { TranslatedRecord } from '../../../platform/db/translations';
import type { IssueText } from '../../../shared/validation/newsletter';

@Entity('newsletter_issues')
export class IssueRecord extends TranslatedRecord<IssueText> {
  /** When she pressed Send. Whoever subscribes later does not get it. */
  @Timestamp({ nullable: true }) sentAt!: Date | null;
  /** While readers remain to be queued, the id after which to go on. */
  @Column('uuid', { nullable: true }) resumeAfter!: string | null;
  @Column('integer') recipients!: number;
}
