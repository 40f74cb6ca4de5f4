import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { existsSync, writeSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { SECOND } from '../clock';
import { OperatorError, reasonOf } from '../config/operator-error';
import { flushFolder, flushTree, putInPlace } from '../storage/flush';
import type { DatabaseDriver } from './driver';
import { flushingTo } from './flushing';
import { lockFolder } from './folder-lock';
import { PGlitePool } from './pglite-pool';

/** Every PGlite that opens our database needs these. */
export const EXTENSIONS = { extensions: { pg_trgm } };

export function embeddedDriver(pglite: PGlite, checkoutTimeout = 15 * SECOND): DatabaseDriver {
  class Pool extends PGlitePool {
    constructor() {
      super(pglite, checkoutTimeout);
    }
  }
  return {
    connection: { driver: { Pool } },
    async listen(channel, onPayload) {
      await pglite.listen(channel, onPayload);
    },
    close: () => pglite.close(),
  };
}

export const embeddedFolder = (dataDir: string): string => join(dataDir, 'database');

/** After a panic, as on a full disk, PGlite would spin for ever. The next start recovers. */
function exitOnPanic(line: string): boolean {
  const [, reason] = /^[^[]*\[\d+\] PANIC: +(.*)/.exec(line) ?? [];
  if (!reason) return false;
  writeSync(2, `kcnv2-site: The database has stopped: ${reason}. Is the disk full?\n`);
  process.exit(1);
}

/** Opens the database in the data folder, creating it at the first start. */
export async function openEmbedded(dataDir: string): Promise<DatabaseDriver> {
  const unlock = await lockFolder(dataDir);
  const folder = embeddedFolder(dataDir);
  try {
    if (!existsSync(folder)) {
      // Creating takes seconds. Built aside, an interrupted first start leaves no half a database.
      const unfinished = `${folder}.new`;
      await rm(unfinished, { recursive: true, force: true });
      await (await PGlite.create(unfinished)).close();
      await flushTree(unfinished);
      await putInPlace(unfinished, folder);
      await flushFolder(dirname(dataDir));
    }
    const pglite = await PGlite.create({
      ...flushingTo(folder),
      ...EXTENSIONS,
      onStderr: exitOnPanic,
    });
    const driver = embeddedDriver(pglite);
    return { ...driver, close: () => driver.close().finally(unlock) };
  } catch (error) {
    unlock();
    throw new OperatorError(`The database in ${folder} cannot be opened: ${reasonOf(error)}.`);
  }
}
