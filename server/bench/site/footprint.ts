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
    ],
  );
}
