import type { EntityManager } from 'typeorm';
import { fromNow, HOUR, MINUTE, type Clock } from '../clock';
import type { EventBus } from '../events/event-bus';
import type { Topic } from '../events/topics';
import type { Log } from '../log';
import { JobRecords, LEASE, type Result, type Run } from './job-records';

interface Work {
  /** Its key in the table `jobs`. Under a new name, it runs at once. */
  name: string;
  /** In milliseconds. After a failure it is tried again sooner. */
  every: number;
  /**
   * To return is to have finished. Long work leaves early by `stopping.throwIfAborted()`, and is
   * started again later, as it is after a crash: so it must be safe to repeat.
   */
  run(db: EntityManager, stopping: AbortSignal): Promise<void>;
}

/** Runs once in each period, in whichever instance comes first, however often they restart. */
interface SharedJob extends Work {
  inEveryInstance?: never;
  wakeOn?: never;
}

/**
 * Runs in each instance, from its start. For keeping that instance's memory fresh, or for emptying
 * a queue whose items are claimed one by one.
 */
interface InstanceJob extends Work {
  inEveryInstance: true;
  /** Runs at once, too, when this topic changes. */
  wakeOn?: Topic;
}

export type Job = SharedJob | InstanceJob;

/** Runs a job if it is due, and says when to look again. */
type Turn = () => Promise<Date>;

interface Loop {
  look(): Promise<void>;
  stop(): Promise<void>;
}

/** Another instance may have failed and gone meanwhile, or this machine may have slept. */
const LONGEST_SLEEP = HOUR;
/** Mail is looked for every few seconds, which is not worth a write each time. */
const NOTE_SUCCESS_EVERY = HOUR;

/** Runs the jobs in this instance. */
export class Scheduler {
  private readonly records: JobRecords;
  private readonly stopping = new AbortController();
  private readonly loops: Loop[] = [];

  constructor(
    private readonly jobs: Job[],
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {
    this.records = new JobRecords(db, clock);
    const twin = jobs.find(({ name }, at) => jobs.findIndex((job) => job.name === name) < at);
    if (twin) throw new Error(`Two jobs are named "${twin.name}"`);
  }

  async start(events: EventBus): Promise<void> {
    await this.records.keepOnly(this.jobs);
    for (const job of this.jobs) this.loops.push(this.loop(job, events));
    void this.runDue();
  }

  /** Looks at the clock now rather than at the next timer, and waits for whatever is due. */
  async runDue(): Promise<void> {
    await Promise.all(this.loops.map((loop) => loop.look()));
  }

  /** Waits for the runs in progress. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.loops.map((loop) => loop.stop()));
  }

  private loop(job: Job, events: EventBus): Loop {
    const turn = job.inEveryInstance ? this.ownTurn(job) : () => this.sharedTurn(job);
    let timer: NodeJS.Timeout | undefined;
    let lastTurn = Promise.resolve();
    let queued = false;

    // Turns never overlap, and any number of calls during one cause just one more.
    const look = (): Promise<void> => {
      if (queued) return lastTurn;
      queued = true;
      lastTurn = lastTurn.then(async () => {
        queued = false;
        clearTimeout(timer);
        if (this.stopping.signal.aborted) return;
        const next = await turn().catch((err: unknown) => {
          this.log.error({ err, job: job.name }, 'A background job could not be recorded');
          return fromNow(this.clock, Math.min(job.every, MINUTE));
        });
        const wait = next.getTime() - this.clock.now().getTime();
        timer = setTimeout(() => void look(), Math.max(0, Math.min(wait, LONGEST_SLEEP)));
      });
      return lastTurn;
    };

    const stopListening = events.listen(({ topic }) => topic === job.wakeOn && void look());
    return {
      look,
      async stop() {
        stopListening();
        await lastTurn;
        clearTimeout(timer);
      },
    };
  }

  private async sharedTurn(job: SharedJob): Promise<Date> {
    const run = await this.records.claim(job);
    if (run instanceof Date) return run;

    const lease = new AbortController();
    const stopping = AbortSignal.any([this.stopping.signal, lease.signal]);
    const renewal = setInterval(() => void this.renew(run, lease), LEASE / 5);
    let result: Result;
    try {
      await job.run(this.db, stopping);
      result = this.records.success(job, run.startedAt);
    } catch (error) {
      result = stopping.aborted
        ? { dueAt: this.clock.now() }
        : this.failed(job, run.failures + 1, error);
    } finally {
      clearInterval(renewal);
    }
    await this.records.release(run, result);
    return result.dueAt;
  }

  private async renew(run: Run, lease: AbortController): Promise<void> {
    try {
      if (!(await this.records.renew(run))) lease.abort();
    } catch (err) {
      this.log.warn({ err, job: run.name }, 'A background job could not renew its lease');
    }
  }

  private ownTurn(job: InstanceJob): Turn {
    let failures = 0;
    let quietUntil = new Date(0);
    return async () => {
      const startedAt = this.clock.now();
      try {
        await job.run(this.db, this.stopping.signal);
      } catch (error) {
        if (this.stopping.signal.aborted) return startedAt;
        const result = this.failed(job, ++failures, error);
        quietUntil = new Date(0);
        await this.records.note(job.name, { ...result, startedAt });
        return result.dueAt;
      }
      failures = 0;
      const result = this.records.success(job, startedAt);
      if (startedAt >= quietUntil) {
        await this.records.note(job.name, result);
        quietUntil = fromNow(this.clock, NOTE_SUCCESS_EVERY);
      }
      return result.dueAt;
    };
  }

  private failed(job: Job, failures: number, err: unknown): Result {
    this.log.error({ err, job: job.name, failures }, 'A background job failed');
    return this.records.failure(job, failures, err);
  }
}
