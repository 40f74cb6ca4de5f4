import { setTimeout as pause } from 'node:timers/promises';
import { EXPORT_FORMATS } from '../../src/shared/validation/study';
import { connected } from './data';
import { figure, printTable } from './report';
import { Server } from './server';

/** Far less than the larger study's visits would take, were they all held at once. */
const HEAP_MB = 160;

/** A site of its own, whose memory can be told from any other export's. */
async function measure(url: string, format: string): Promise<string[]> {
  const site = await Server.site(url, { NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}` });
  const admin = await site.logIn(1);
  const sql = (text: string) => connected(url, (db) => db.query(text));
  await sql(`UPDATE sessions SET second_factor_verified = true;
    INSERT INTO second_factors (created_at, account_id, kind, name, verified, transports, counter)
    SELECT now(), user_id, 'TOTP', 'Benchmark', true, '{}', 0 FROM user_roles`);
  const studyId = (await site.ask('{ studies { nodes { id } } }', {}, admin)).data.studies.nodes[0]
    .id;
  const before = await site.usage();
  const start = performance.now();
  const { data } = await site.ask(
    `mutation { made: diaryExportCreate(studyId: "${studyId}", format: ${format}) { url people userErrors { code } } }`,
    {},
    admin,
  );
  const response = await fetch(site.url + data.made.url, { headers: admin });
  if (!response.ok) throw new Error(`The export answered ${response.status}.`);
  // A reader who stalls must stall the export too.
  await pause(2000);
  let [bytes, residentMb, sampledAt] = [0, 0, 0];
  for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
    bytes += chunk.length;
    if (sampledAt > 0 && bytes - sampledAt < 200_000) continue;
    sampledAt = bytes;
    residentMb = Math.max(residentMb, (await site.usage()).residentMb);
  }
  const seconds = (performance.now() - start) / 1000;
  await sql('DELETE FROM second_factors');
  await site.stop();
  return [
    format,
    figure(data.made.people),
    figure(bytes / 1e6, 1),
    figure(seconds, 1),
    figure(before.residentMb),
    figure(residentMb),
  ];
}

export async function exportDiaries(urls: string[]): Promise<void> {
  const table: string[][] = [];
  for (const format of EXPORT_FORMATS)
    for (const url of urls) table.push(await measure(url, format));
  printTable(
    [
      'Format',
      'People',
      'File, MB',
      'Seconds, with a stall of 2',
      'Memory before, MB',
      'Most during, MB',
    ],
    table,
  );
}
