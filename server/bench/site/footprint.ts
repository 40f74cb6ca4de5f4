import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PAGES } from './logins';
import { load, scriptOf } from './peers';
import { figure, median, printTable, timed, verdict } from './report';
import { Server } from './server';

export async function footprint(databaseUrl: string, isQuick: boolean): Promise<void> {
  let site = await Server.site(databaseUrl);
  const starts: number[] = [];
  while (starts.length < (isQuick ? 1 : 5)) {
    await site.stop();
    starts.push(await timed(async () => (site = await Server.site(databaseUrl)).send('/readyz')));
  }
  const started = await site.usage();

  for (let round = 0; round < (isQuick ? 10 : 50); round++) {
    await Promise.all(PAGES.map((path) => site.send(path)));
  }
  const question = { messages: [{ role: 'user', content: 'Is there a treatment?' }] };
  await site.send('/api/chat', JSON.stringify(question));
  await load(site, await scriptOf(site, 'Full pull'), isQuick ? 500 : 2000);
  const used = await site.usage();
  await site.stop();

  const memory = (name: string, megabytes: number): string[] => [
    name,
    `${figure(megabytes)} MB`,
    `250 MB: ${verdict(megabytes < 250)}`,
  ];
  const seconds = median(starts) / 1000;
  printTable(
    ['What', 'Measured', 'Target'],
    [
      ['Ready after a restart', `${figure(seconds, 1)} s`, `3 s: ${verdict(seconds <= 3)}`],
      memory('Resident when ready', started.residentMb),
      memory('Resident at its peak, over pages, a chat and full pulls', used.peakMb),
      ...(await embeddedFootprint()),
    ],
  );
}

/** On a new data folder, with the starter content alone. */
async function embeddedFootprint(): Promise<string[][]> {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'kcnv2-bench-'));
  const rows: string[][] = [];
  for (const start of ['first start', 'restart']) {
    let site!: Server;
    const took = await timed(async () =>
      (site = await Server.site('', { DATA_DIR })).send('/readyz'),
    );
    const ready = await site.usage();
    for (let round = 0; round < 20; round++)
      await Promise.all(PAGES.map((path) => site.send(path)));
    const { peakMb } = await site.usage();
    await site.stop();
    const measured = `${figure(took / 1000, 1)} s; ${figure(ready.residentMb)} MB when ready, ${figure(peakMb)} MB at most`;
    rows.push([`Embedded database, ${start}`, measured, '']);
  }
  rmSync(DATA_DIR, { recursive: true });
  return rows;
}
