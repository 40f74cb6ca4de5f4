import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { migrations } from '../migrations';
import { connectAndMigrate } from '../platform/db/data-source';
import { embeddedDriver, EXTENSIONS } from '../platform/db/embedded';

/** Creating a PGlite database takes seconds and loading one does not, so it is done once a run. */
export default async function makeSnapshot() {
  if (process.env.TEST_DATABASE_URL) return;
  const folder = mkdtempSync(join(tmpdir(), 'kcnv2-snapshot-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));

  const pglite = await PGlite.create(EXTENSIONS);
  await (await connectAndMigrate(embeddedDriver(pglite), [], migrations)).destroy();
  const snapshot = await pglite.dumpDataDir('none');
  await pglite.close();

  process.env.TEST_SNAPSHOT = join(folder, 'database.tar');
  writeFileSync(process.env.TEST_SNAPSHOT, Buffer.from(await snapshot.arrayBuffer()));
}
