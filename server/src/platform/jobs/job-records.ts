import { randomUUID } from 'node:crypto';
import { In, IsNull, LessThan, MoreThan, Not, type EntityManager } from 'typeorm';
import { fromNow, HOUR, MINUTE, type Clock } from '../clock';
import { JobRecord } from './job.entity';

/** How long a run keeps others away after its last sign of life. */
export const LEASE = 5 * MINUTE;
const LONGEST_RETRY = HOUR;
const STUCK_AFTER = HOUR;

interface Schedule {
  name: string;
  every: number;
}

export interface Run {
  name: string;
  runId: string;
  startedAt: Date;
  /** Those before it. */
  failures: number;
}

/** What a run leaves in its job's record. */
export type Result = Partial<JobRecord> & { dueAt: Date };

/** One minute after the first failure, then twice as long each time. */
const retryDelay = (failures: number): number =>
  Math.min(MINUTE * 2 ** (failures - 1), LONGEST_RETRY);

function kindOf(error: unknown): string {
  const { name, code } = Object(error) as NodeJS.ErrnoException;
  return [name, code].filter((word) => word && /^\w{1,40}$/.test(word)).join(' ') || 'Error';
}

/** The jobs whose last run failed, or whose present run has gone on too long. */
export function failingJobs(db: EntityManager, clock: Clock): Promise<JobRecord[]> {
  const stuck = { runId: Not(IsNull()), startedAt: LessThan(fromNow(clock, -STUCK_AFTER)) };
  return db.find(JobRecord, { where: [{ failures: MoreThan(0) }, stuck], order: { name: 'ASC' } });
}

/** What the instances know in common about their jobs. */
export class JobRecords {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  /** Takes the job's lease if it is due. Otherwise says when to ask again. */
  claim({ name, every }: Schedule): Promise<Run | Date> {
    return this.db.transaction(async (transaction) => {
      const now = this.clock.now();
      await transaction.query(
        'INSERT INTO jobs (name, due_at) VALUES ($1, $2) ON CONFLICT DO NOTHING',
        [name, now],
      );
      const lock = { mode: 'pessimistic_write' } as const;
      const last = await transaction.findOneOrFail(JobRecord, { where: { name }, lock });
      // A later time was set by a wrong clock, or by a release in which the job was rarer.
      const latest = fromNow(this.clock, every + LONGEST_RETRY);
      if (last.dueAt > now && last.dueAt <= latest) return last.dueAt;

      const failures = last.failures + (last.runId ? 1 : 0);
      const run = { name, runId: randomUUID(), startedAt: now, failures };
      const error = last.runId ? 'Interrupted' : last.error;
      await transaction.update(JobRecord, { name }, { ...run, error, dueAt: this.leaseOf(run) });
      return run;
    });
  }

  /** False if the lease had lapsed, and another run has taken it. */
  async renew(run: Run): Promise<boolean> {
    const { name, runId } = run;
    const dueAt = this.leaseOf(run);
    return (await this.db.update(JobRecord, { name, runId }, { dueAt })).affected === 1;
  }

  /** Does nothing if another run has taken the lease. */
  async release({ name, runId }: Run, result: Result): Promise<void> {
    await this.db.update(JobRecord, { name, runId }, { ...result, runId: null });
  }

  /** For a run that needed no lease. */
  async note(name: string, result: Result): Promise<void> {
    await this.db.upsert(JobRecord, { name, ...result }, ['name']);
  }

  success({ every }: Schedule, startedAt: Date): Result {
    const dueAt = new Date(startedAt.getTime() + every);
    return { startedAt, dueAt, succeededAt: this.clock.now(), failures: 0, error: null };
  }

  failure({ every }: Schedule, failures: number, error: unknown): Result {
    const dueAt = fromNow(this.clock, Math.min(every, retryDelay(failures)));
    return { dueAt, failures, error: kindOf(error) };
  }

  /** A job that a release has dropped must not be shown as failing for ever. */
  async keepOnly(jobs: Schedule[]): Promise<void> {
    await this.db.delete(JobRecord, { name: Not(In(jobs.map(({ name }) => name))) });
  }

  /** Longer after each failure, so that a job that crashes the site does so ever more rarely. */
  private leaseOf({ failures }: Run): Date {
    return fromNow(this.clock, Math.max(LEASE, retryDelay(failures + 1)));
  }
}
