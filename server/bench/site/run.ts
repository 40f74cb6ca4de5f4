// `npm run bench [-- NAME... --quick]`. docs/performance.md describes each benchmark.
import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { createDatabase, fill } from './data';
import { exportDiaries } from './exports';
import { fanOut } from './fan-out';
import { footprint } from './footprint';
import { lighthouse } from './lighthouse';
import { lists } from './lists';
import { logins } from './logins';
import { comparePeers } from './peers';
import { figure } from './report';
import { Server } from './server';

const USUAL_SIZE = 10_000;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: 'boolean', default: false } },
});

async function prepare(size: number): Promise<string> {
  const url = await createDatabase(process.env.TEST_DATABASE_URL!, `bench_${size}`);
  await (await Server.site(url)).stop(); // It migrates, and loads the starter content.
  await fill(url, size);
  return url;
}

const BENCHMARKS: Record<string, (databaseUrl: string, isQuick: boolean) => Promise<void>> = {
  peers: comparePeers,
  'fan-out': fanOut,
  logins,
  footprint,
  lighthouse,
  async families(usual, isQuick) {
    const urls: [string, string] = [await prepare(USUAL_SIZE / 10), usual];
    await lists(urls, isQuick, /^(card|conversation|diar|novelties|register|stud)/);
    await exportDiaries(urls);
  },
  lists: async (usual, isQuick) =>
    lists(
      isQuick ? [await prepare(USUAL_SIZE / 10), usual] : [usual, await prepare(USUAL_SIZE * 10)],
      isQuick,
    ),
};

async function main(): Promise<void> {
  const known = Object.keys(BENCHMARKS);
  const names = positionals.length > 0 ? positionals : known;
  if (names.some((name) => !known.includes(name)))
    throw new Error(`Choose from ${known.join(', ')}.`);

  const machine = `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`;
  const mode = values.quick ? ' A quick run: not for the docs.' : '';
  console.log(`${machine}, load ${figure(loadavg()[0]!, 1)} at the start.${mode}\n`);
  const url = await prepare(USUAL_SIZE);
  for (const name of names) {
    console.log(`## ${name}\n`);
    await BENCHMARKS[name]!(url, values.quick);
  }
  console.log(`Took ${figure(process.uptime())} s.`);
}

void main();
