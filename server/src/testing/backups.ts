import { createWriteStream, existsSync, mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createApp } from '../app';
import { checkBackupFile } from '../features/backup';
import { readConfig } from '../platform/config/config';
import { createDatabase } from './database';

/** Backs a test site up, and returns the file's path. `meanwhile` runs before any of it is read. */
export async function saveBackup({ app, dataDir }, meanwhile = async () => {}) {
  const path = join(mkdtempSync(join(dataDir, 'backup-')), 'site.tar.gz');
  await app.backups.write(app.db, async (archive) => {
    await meanwhile();
    await pipeline(archive, createWriteStream(path));
  });
  return path;
}

/** A second site, with no tables, as `kcnv2-site restore` opens it. It ends with the test. */
export async function openEmptySite(site) {
  const database = await createDatabase();
  const dataDir = mkdtempSync(join(site.dataDir, 'restored-'));
  const config = readConfig({ PORT: '0', DATA_DIR: dataDir, DATABASE_URL: database.url });
  const { clock, app: original } = site;
  const options = { migrate: false, driver: database.driver, clock, log: original.log };
  const app = await createApp(config, options);
  site.afterTest(() => app.close().then(database.drop));
  await app.db.query('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
  const uploads = join(dataDir, 'uploads');

  return {
    app,
    dataDir,
    get url() {
      return `http://127.0.0.1:${config.port}`;
    },
    files: () => (existsSync(uploads) ? readdirSync(uploads) : []),
    async restore(path, passphrase = '') {
      await app.backups.restore(app.db, await checkBackupFile(path, async () => passphrase));
    },
  };
}

/** Every row of every table, in a form that can be compared. */
export async function rowsOf(db) {
  const tables = await db.query(
    `SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'migrations'`,
  );
  const rows = {};
  for (const { tablename } of tables) {
    const found = await db.query(`SELECT to_jsonb(t)::text AS row FROM ${tablename} t ORDER BY 1`);
    rows[tablename] = found.map(({ row }) => row);
  }
  return rows;
}
