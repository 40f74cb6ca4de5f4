import { once } from 'node:events';
import { createTestApp, until } from '../../testing';
import { openEmptySite, saveBackup } from '../../testing/backups';
import { DAY, HOUR, MINUTE } from '../clock';
import { announce } from '../events/event-bus';
import { LEASE } from './job-records';
import { JobRecord } from './job.entity';
import { Scheduler } from './jobs';

const site = createTestApp();
const WEEK = 7 * DAY;

const weekly = (run = async (_db, _stopping) => {}) => ({
  name: 'weekly',
  every: WEEK,
  run: jest.fn(run),
});
const record = (name = 'weekly') => site.app.db.findOneBy(JobRecord, { name });

/** Another instance's scheduler, which has only this job. */
async function start(job, { db, events } = site.app) {
  const scheduler = new Scheduler([job], db, site.clock, site.app.log);
  await scheduler.start(events);
  site.afterTest(() => scheduler.stop());
  return scheduler;
}

async function restart(job, app = site.app) {
  const scheduler = await start(job, app);
  await scheduler.runDue();
  await scheduler.stop();
}

/** An instance that is in the middle of the weekly job, until `finish` is called. */
async function midRun() {
  const renewals = jest.spyOn(globalThis, 'setInterval');
  let finish;
  const job = weekly(() => new Promise((resolve) => (finish = resolve)));
  const scheduler = await start(job);
  await until(() => finish);
  site.afterTest(() => finish());
  const [renew] = renewals.mock.calls.findLast(([, every]) => every === LEASE / 5);
  return { scheduler, finish, renew, stopping: job.run.mock.calls[0][1] };
}

async function shownToAdmin() {
  const admin = await site.signedInAs('ADMIN');
  const checks = await admin.call('launchChecklist', {}, 'step status details');
  return checks.find(({ step }) => step === 'JOBS');
}

test('a weekly job runs once a week, however many instances start and restart', async () => {
  const job = weekly();
  const runs = [];
  for (let day = 0; day <= 14; day++) {
    await Promise.all([restart(job), restart(job), restart(job), restart(job)]);
    runs.push(job.run.mock.calls.length);
    site.clock.advance(DAY);
  }

  expect(runs.join('')).toBe('111111122222223');
  expect(await record()).toMatchObject({ runId: null, failures: 0, error: null });
  expect(await shownToAdmin()).toBeUndefined();
});

test('an instance that stays up runs it again by itself, and makes up no missed runs', async () => {
  const timers = jest.spyOn(globalThis, 'setTimeout');
  const job = weekly();
  const scheduler = await start(job);
  await scheduler.runDue();

  site.clock.advance(5 * WEEK);
  timers.mock.calls.findLast(([, wait]) => wait === HOUR)[0]();
  await until(() => job.run.mock.calls.length === 2);
  await scheduler.runDue();

  expect(job.run).toHaveBeenCalledTimes(2);
  expect((await record()).succeededAt).toEqual(site.clock.now());
});

test('a failure is recorded without its words, shown to the admin, and soon retried', async () => {
  const job = weekly((db) => db.query('SELECT $1::int', ['Анна, anna@example.org']));
  const waits = [];
  for (let attempt = 0; attempt < 8; attempt++) {
    await restart(job);
    const wait = (await record()).dueAt.getTime() - site.clock.time;
    waits.push(wait / MINUTE);
    site.clock.advance(wait);
  }

  expect(waits).toEqual([1, 2, 4, 8, 16, 32, 60, 60]);
  expect(await record()).toMatchObject({ failures: 8, succeededAt: null });
  expect(JSON.stringify([await record(), site.logs])).not.toMatch(/Анна|anna@/);
  expect(await shownToAdmin()).toEqual({
    step: 'JOBS',
    status: 'FAILING',
    details: ['weekly: QueryFailedError 22P02'],
  });

  await restart(weekly());
  expect(await record()).toMatchObject({ failures: 0, error: null });
  expect(await shownToAdmin()).toBeUndefined();
});

test('a crashed run is taken over once its lease lapses, and its late result is ignored', async () => {
  const crashed = await midRun();
  const job = weekly(async () => {
    throw Object.assign(new Error(), { code: (await record()).error });
  });

  site.clock.advance(LEASE - 1);
  await restart(job);
  expect(job.run).not.toHaveBeenCalled();
  site.clock.advance(1);
  await restart(job);
  const afterTakeover = await record();
  expect(afterTakeover).toMatchObject({ failures: 2, error: 'Error Interrupted' });

  crashed.renew();
  await once(crashed.stopping, 'abort');
  crashed.finish();
  await crashed.scheduler.stop();
  expect(await record()).toEqual(afterTakeover);
});

test('a long run keeps its lease, and is shown to the admin after an hour', async () => {
  const slow = await midRun();
  const job = weekly();
  site.clock.advance(HOUR + 1);
  slow.renew();
  await until(async () => (await record()).dueAt > site.clock.now());

  await restart(job);

  expect(job.run).not.toHaveBeenCalled();
  expect((await shownToAdmin()).details).toEqual(['weekly: Unfinished']);
});

test('a run that leaves at a shutdown is due at once, but not one that finishes', async () => {
  const job = weekly(async (_, stopping) => {
    await once(stopping, 'abort');
    stopping.throwIfAborted();
  });
  const scheduler = await start(job);
  await until(() => job.run.mock.calls.length);
  await scheduler.stop();
  expect(await record()).toMatchObject({ failures: 0, runId: null, succeededAt: null });

  const next = await midRun();
  const stopped = next.scheduler.stop();
  next.finish();
  await stopped;
  expect((await record()).dueAt.getTime()).toBe(site.clock.time + WEEK);
});

test('a time set by a wrong clock, or by a longer period, is not waited for', async () => {
  const job = weekly();
  site.clock.advance(365 * DAY);
  await restart(job);
  site.clock.advance(-365 * DAY);
  await restart(job);
  await restart({ ...job, every: DAY });
  // But instances' clocks may differ a little.
  site.clock.advance(-MINUTE);
  await restart({ ...job, every: DAY });

  expect(job.run).toHaveBeenCalledTimes(3);
});

test('a restored site keeps the schedule, and repeats a run that the backup caught', async () => {
  const caught = await midRun();
  const path = await saveBackup(site);
  caught.finish();
  const copy = await openEmptySite(site);
  await copy.restore(path);
  const job = weekly();

  site.clock.advance(LEASE);
  await restart(job, copy.app);
  site.clock.advance(DAY);
  await restart(job, copy.app);

  expect(job.run).toHaveBeenCalledTimes(1);
  expect(await copy.app.db.find(JobRecord)).toMatchObject([{ runId: null, failures: 0 }]);
}, 90_000);

test('a job waits for the database to take writes again, rather than run unrecorded', async () => {
  await site.breakTable('jobs');
  const job = weekly();
  await restart(job);

  expect(job.run).not.toHaveBeenCalled();
  expect(site.logs).toContainEqual(expect.objectContaining({ level: 'error', job: 'weekly' }));
});

test('a dropped job is forgotten, and two cannot share a name', async () => {
  await restart(weekly(() => Promise.reject(new Error())));
  await restart({ ...weekly(), name: 'renamed' });

  expect(await record()).toBeNull();
  expect(() => new Scheduler([weekly(), weekly()], site.app.db, site.clock, site.app.log)).toThrow(
    'Two jobs are named "weekly"',
  );
});

describe('a job for every instance', () => {
  const own = (run = undefined) => ({
    ...weekly(run),
    inEveryInstance: true,
    wakeOn: 'CONTACT_MESSAGE',
  });

  test('runs in each as it starts, and in each when it is woken', async () => {
    const jobs = [own(), own()];
    const runs = () => jobs.map(({ run }) => run.mock.calls.length).join();
    for (const job of jobs) await start(job);
    await until(() => runs() === '1,1');

    await announce(site.app.db, 'CONTACT_MESSAGE', null);

    await until(() => runs() === '2,2');
    expect(await record()).toMatchObject({ succeededAt: site.clock.now(), runId: null });
  });

  test('records a failure and the recovery at once, but not each success', async () => {
    const job = own();
    const scheduler = await start(job);
    await scheduler.runDue();
    const first = await record();
    site.clock.advance(MINUTE);
    await scheduler.runDue();
    expect(await record()).toEqual(first);

    job.run.mockRejectedValueOnce(new RangeError('about Анна'));
    await scheduler.runDue();
    expect((await shownToAdmin()).details).toEqual(['weekly: RangeError']);
    expect((await record()).dueAt.getTime()).toBe(site.clock.time + MINUTE);

    await scheduler.runDue();
    expect(await shownToAdmin()).toBeUndefined();
  });
});

test('all of the site’s own jobs succeed, and are recorded', async () => {
  site.clock.advance(DAY);
  await site.app.scheduler.runDue();

  const records = await site.app.db.findBy(JobRecord, { succeededAt: site.clock.now() });
  expect(records.map(({ name }) => name).sort()).toEqual(
    site.app.jobs.map(({ name }) => name).sort(),
  );
});
