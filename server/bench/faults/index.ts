// `npm run faults [-- WORD]`: breaks things under the built site, and prints what came of it.
// Linux only. It exits with 1 if the site lost anything or did not recover.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createDatabase } from '../../src/testing/database';
import { stopAll } from '../../src/testing/site-process';
import { killUnderWrites, restartPostgres } from './crashes';
import { mailServerDown, modelServerDown } from './services';
import { dropDuringUpload, fillDisk, fillDiskFromOutside, stopDuringUpload } from './uploads';

const embedded = (fault) => (settings) => fault({ ...settings, DATABASE_URL: undefined });

const FAULTS = {
  '`kill -9` under writes, embedded database': embedded(killUnderWrites),
  '`kill -9` under writes, PostgreSQL': killUnderWrites,
  'PostgreSQL restarted under writes': (settings) => restartPostgres(settings, 'fast'),
  'PostgreSQL crashed under writes': (settings) => restartPostgres(settings, 'immediate'),
  'SMTP server down': mailServerDown,
  'Model server down': modelServerDown,
  'Disk full during an upload, PostgreSQL': fillDisk,
  'Disk full during an upload, embedded database on the same disk': embedded(fillDisk),
  'Disk filled by another program, embedded database': embedded(fillDiskFromOutside),
  'Connection dropped during an upload': dropDuringUpload,
  'SIGTERM during an upload': stopDuringUpload,
};

async function main() {
  const [word = ''] = process.argv.slice(2);
  console.log('| Fault | Result |\n| --- | --- |');
  for (const [name, fault] of Object.entries(FAULTS).filter(([name]) => name.includes(word))) {
    const DATA_DIR = mkdtempSync(join(tmpdir(), 'kcnv2-faults-'));
    const database = await createDatabase();
    try {
      const result = await fault({ DATA_DIR, DATABASE_URL: database.url, RATE_LIMIT_SCALE: '1e5' });
      console.log(`| ${name} | ${result} |`);
    } catch (error) {
      console.log(`| ${name} | FAILED |`);
      console.error(error);
      process.exitCode = 1;
    }
    await stopAll();
    await database.drop();
    rmSync(DATA_DIR, { recursive: true });
  }
}

void main().then(() => process.exit());
