import type { EntityManager } from 'typeorm';
import type { EventBus } from '../events/event-bus';
import type { Topic } from '../events/topics';
import type { Log } from '../log';

/** Background work. It must be safe to run on several instances at once. */
export interface Job {
  name: string;
  /** In milliseconds. It also runs at start. */
  every: number;
  /** Runs at once, too, when this topic changes. */
  wakeOn?: Topic;
  run(db: EntityManager, stopping: AbortSignal): Promise<void>;
}

/** Returns the way to stop them, which waits for the runs in progress. */
export function startJobs(
  jobs: Job[],
  db: EntityManager,
  events: EventBus,
  log: Log,
): () => Promise<void> {
  const stopping = new AbortController();

  const stops = jobs.map((job) => {
    let lastRun = Promise.resolve();
    let queued = false;

    // Runs never overlap, and any number of calls during one run cause just one more.
    function runSoon(): void {
      if (queued) return;
      queued = true;
      lastRun = lastRun
        .then(async () => {
          queued = false;
          if (!stopping.signal.aborted) await job.run(db, stopping.signal);
        })
        .catch((err: unknown) => log.error({ err, job: job.name }, 'A background job failed'));
    }

    const timer = setInterval(runSoon, job.every);
    const stopListening = events.listen(({ topic }) => topic === job.wakeOn && runSoon());
    runSoon();
    return () => {
      clearInterval(timer);
      stopListening();
      return lastRun;
    };
  });

  return async () => {
    stopping.abort();
    await Promise.all(stops.map((stop) => stop()));
  };
}
