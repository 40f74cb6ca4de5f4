import { Column, Entity, PrimaryColumn } from 'typeorm';
import { OptionalText, Timestamp } from '../db/records';

/** A job's last run and its result. */
@Entity('jobs')
export class JobRecord {
  @PrimaryColumn('text') name!: string;
  /** When it may next start. During a run, that is when the run's lease lapses. */
  @Timestamp() dueAt!: Date;
  /** The run that holds the lease, if any. */
  @Column('uuid', { nullable: true }) runId!: string | null;
  @Timestamp({ nullable: true }) startedAt!: Date | null;
  @Timestamp({ nullable: true }) succeededAt!: Date | null;
  /** In a row, since the last success. */
  @Column('integer', { default: 0 }) failures!: number;
  /** The last failure's type and code. Never its message, which may quote a member's data. */
  @OptionalText() error!: string | null;
}
