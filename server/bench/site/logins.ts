import { setTimeout as sleep } from 'node:timers/promises';
import { figure, median, percentile, printTable, timed, verdict } from './report';
import { Server } from './server';

export const PAGES = ['/en', '/ru', '/pt/login', '/en/variants'];

/** Asks for a page every 100 ms, or as soon as the last has come, until `work` is done. */
async function pageTimesDuring(
  site: Server,
  pages: string[],
  work: Promise<unknown>,
): Promise<number[]> {
  let isDone = false;
  const done = work.finally(() => (isDone = true));
  const times: number[] = [];
  while (!isDone) {
    const pause = sleep(100);
    times.push(await timed(() => site.send(pages[times.length % pages.length]!)));
    await Promise.race([pause, done]);
  }
  return times;
}

const SCENES = [
  { name: 'Landing, login and library, cache on', pages: PAGES, settings: {} },
  {
    name: 'Landing and login, cache off',
    pages: PAGES.slice(0, -1),
    settings: { RESPONSE_CACHE_MB: '0' },
  },
];

export async function logins(databaseUrl: string, isQuick: boolean): Promise<void> {
  const table: string[][] = [];
  for (const { name, pages, settings } of SCENES) {
    const site = await Server.site(databaseUrl, settings);
    for (let round = 0; round < 15; round++) for (const path of pages) await site.send(path);

    const idle = await pageTimesDuring(site, pages, sleep(isQuick ? 1000 : 4000));
    const busy: number[] = [];
    const bursts: number[] = [];
    while (bursts.length < (isQuick ? 1 : 2)) {
      const burst = timed(() =>
        Promise.all(Array.from({ length: 50 }, (_, n) => site.logIn(n + 1))),
      );
      busy.push(...(await pageTimesDuring(site, pages, burst)));
      bursts.push(await burst);
    }
    await site.stop();

    const spread = (times: number[]): string =>
      `${figure(median(times))}; ${figure(percentile(times, 0.99))}`;
    table.push([
      name,
      spread(idle),
      spread(busy),
      figure(busy.length),
      `${figure(Math.max(...bursts) / 1000, 1)} s`,
      `100 ms: ${verdict(percentile(busy, 0.99) <= 100)}`,
    ]);
  }
  const heading = ['At rest: median; p99, ms', 'During 50 logins', 'Samples', 'Last login done'];
  printTable(['Pages', ...heading, 'Target'], table);
}
