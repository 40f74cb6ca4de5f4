// What flushing costs the embedded database, on the disk that holds the temporary folder:
//   npx tsx --tsconfig server/tsconfig.json server/bench/flush.ts
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { flushingTo } from '../src/platform/db/flushing';

const ROUNDS = 500;
const INSERT = `INSERT INTO notes SELECT gen_random_uuid(), repeat('word ', 40)`;
const WORK = {
  'Commit one row': INSERT,
  'Commit 100 rows': `${INSERT} FROM generate_series(1, 100)`,
  'Read a row': 'SELECT * FROM notes LIMIT 1',
};

const median = (times: number[]): number => times.sort((a, b) => a - b)[times.length >> 1]!;

async function timeOf(db: PGlite, query: string): Promise<number> {
  const start = performance.now();
  await db.query(query);
  return performance.now() - start;
}

async function main(folder: string): Promise<void> {
  const [original, copy] = [join(folder, 'plain'), join(folder, 'flushing')];
  const made = await PGlite.create(original);
  await made.exec('CREATE TABLE notes (id uuid PRIMARY KEY, body text)');
  await made.close();
  cpSync(original, copy, { recursive: true });
  const [plain, flushing] = [await PGlite.create(original), await PGlite.create(flushingTo(copy))];

  for (const [name, query] of Object.entries(WORK)) {
    const times = { plain: [] as number[], flushing: [] as number[] };
    // In turns, so that both meet the same load.
    for (let round = 0; round < ROUNDS; round++) {
      times.plain.push(await timeOf(plain, query));
      times.flushing.push(await timeOf(flushing, query));
    }
    const [before, after] = [median(times.plain), median(times.flushing)];
    const ratio = (after / before).toFixed(1);
    console.log(`${name}: ${before.toFixed(2)} ms, flushed ${after.toFixed(2)} ms, ${ratio} times`);
  }
  console.log(`${cpus().length} cores of ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
  await Promise.all([plain.close(), flushing.close()]);
}

const folder = mkdtempSync(join(tmpdir(), 'kcnv2-flush-'));
void main(folder).finally(() => rmSync(folder, { recursive: true }));
