import { setTimeout as sleep } from 'node:timers/promises';
import { figure, median, percentile, printTable, timed, verdict } from './report';
import { Server } from './server';

export const PAGES = ['/en', '/ru', '/pt/login', '/en/variants'];

/** Asks for a page at a steady rate, however slow the last one is, until `work` is done. */
async function pageTimesDuring(site: Server, work: Promise<unknown>): Promise<number[]> {
  let isDone = false;
  const done = work.finally(() => (isDone = true));
  const times: Promise<number>[] = [];
  while (!isDone) {
    const path = PAGES[times.length % PAGES.length]!;
    times.push(timed(() => site.send(path)));
    await Promise.race([sleep(100), done]);
  }
  return Promise.all(times);
}

export async function logins(databaseUrl: string, isQuick: boolean): Promise<void> {
  // With the cache off, so that each page is really rendered.
  const site = await Server.site(databaseUrl, { RESPONSE_CACHE_MB: '0' });
  for (let round = 0; round < 25; round++) for (const path of PAGES) await site.send(path);

  const idle = await pageTimesDuring(site, sleep(isQuick ? 2000 : 5000));
  const busy: number[] = [];
  const bursts: number[] = [];
  while (bursts.length < (isQuick ? 1 : 3)) {
    const burst = timed(() => Promise.all(Array.from({ length: 50 }, (_, n) => site.logIn(n + 1))));
    busy.push(...(await pageTimesDuring(site, burst)));
    bursts.push(await burst);
  }
  await site.stop();

  const cells = (times: number[]): string[] =>
    [times.length, median(times), percentile(times, 0.99)].map((value) => figure(value));
  printTable(
    ['Meanwhile', 'Pages', 'Median ms', 'p99 ms', 'Target'],
    [
      ['Nothing', ...cells(idle), ''],
      [
        `50 logins at once, all done in ${figure(median(bursts) / 1000, 1)} s`,
        ...cells(busy),
        `100 ms: ${verdict(percentile(busy, 0.99) <= 100)}`,
      ],
    ],
  );
}
