import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { migrations } from '../../migrations';
import { migrate } from '../../platform/db/data-source';
import {
  addAuthenticatorApp,
  addResource,
  createTestApp,
  PASSWORD,
  problems,
  succeed,
  until,
  uploadFile,
} from '../../testing';
import { openEmptySite, rowsOf, saveBackup } from '../../testing/backups';
import { liveIn } from '../../testing/lived-in';
import { SAMPLE_FILES } from '../../testing/sample-files';
import { checkBackupFile } from '.';

const site = createTestApp();

/** Constraints, triggers and whether they are on. */
const rulesOf = (db) =>
  db.query(
    `SELECT conname::text AS name, pg_get_constraintdef(oid) AS rule FROM pg_constraint
     WHERE connamespace = 'public'::regnamespace
     UNION ALL SELECT tgname::text, tgenabled::text FROM pg_trigger WHERE NOT tgisinternal
     ORDER BY 1, 2`,
  );
const audited = async (db = site.app.db) =>
  (await db.query(`SELECT action FROM audit_entries WHERE action LIKE 'BACKUP%' ORDER BY 1`)).map(
    ({ action }) => action,
  );

async function addFile(admin, content = SAMPLE_FILES.pdf) {
  const uploadId = await uploadFile(admin, 'guide.pdf', content);
  return { uploadId, id: await addResource(admin, { uploadId }) };
}

describe('a restore', () => {
  test('gives back every row, rule and file, and refuses to do it twice', async () => {
    await liveIn(site);
    await site.sql(
      `INSERT INTO starter_sets SELECT n::text, now() FROM generate_series(1, 2500) n`,
    );
    const before = await rowsOf(site.app.db);
    const path = await saveBackup(site);
    const copy = await openEmptySite(site);

    await copy.restore(path);

    const after = await rowsOf(copy.app.db);
    const audit_entries = after.audit_entries.filter((row) => !row.includes('BACKUP_RESTORED'));
    expect({ ...after, audit_entries }).toEqual(before);
    expect(await audited(copy.app.db)).toEqual(['BACKUP_RESTORED']);
    expect(await rulesOf(copy.app.db)).toEqual(await rulesOf(site.app.db));
    expect(copy.files()).toHaveLength(2);

    await expect(copy.restore(path)).rejects.toThrow('The database is not empty');
    expect(await rowsOf(copy.app.db)).toEqual(after);
  }, 180_000);

  test('migrates a backup of an earlier release', async () => {
    const old = await openEmptySite(site);
    await old.app.db.transaction((transaction) => migrate(transaction, [migrations[0].name]));
    await old.app.db.query(`INSERT INTO starter_sets VALUES ('old', now())`);
    const path = await saveBackup({ app: old.app, dataDir: site.dataDir });
    const copy = await openEmptySite(site);

    await copy.restore(path);

    expect(await copy.app.db.query('SELECT name FROM starter_sets')).toEqual([{ name: 'old' }]);
    expect(await rulesOf(copy.app.db)).toEqual(await rulesOf(site.app.db));
  }, 90_000);

  test('that fails late leaves no table and no file', async () => {
    await addFile(await site.signedInAs('ADMIN'));
    const path = await saveBackup(site);
    const backup = await checkBackupFile(path);
    // As if the file were overwritten between the check and the load.
    writeFileSync(path, readFileSync(path).subarray(0, -4));
    const copy = await openEmptySite(site);

    await expect(copy.app.backups.restore(copy.app.db, backup)).rejects.toThrow();

    expect({ rows: await rowsOf(copy.app.db), files: copy.files() }).toEqual({
      rows: {},
      files: [],
    });
  }, 90_000);
});

describe('a backup', () => {
  test('is of one instant, while the site goes on working', async () => {
    const admin = await site.signedInAs('ADMIN');
    // The first is too large for any buffer, so the second has not been opened when both go.
    const large = Buffer.concat([SAMPLE_FILES.pdf, randomBytes(2_000_000)]);
    const files = [await addFile(admin, large), await addFile(admin, large)];

    const path = await saveBackup(site, async () => {
      for (const { id } of files)
        for (const step of ['resourceDelete', 'resourcePurge']) await succeed(admin, step, { id });
      await site.signedInAs();
    });

    expect((await checkBackupFile(path)).summary).toMatchObject({
      rows: { accounts: 1, resources: 2, uploads: 2 },
      files: 2,
      missingFiles: [],
    });
    site.clock.advance(7 * 3_600_000);
    await site.runJob('remove abandoned files');
    expect(await site.storage.sizeOf(files[1].uploadId)).toBeNull();
  });

  test('names a file that storage has lost, and keeps the rest', async () => {
    const admin = await site.signedInAs('ADMIN');
    const [lost] = [await addFile(admin), await addFile(admin)];
    await site.storage.remove(lost.uploadId);

    const { summary } = await checkBackupFile(await saveBackup(site));

    expect(summary).toMatchObject({ files: 1, missingFiles: [lost.uploadId] });
  });
});

describe('the download', () => {
  const passphrase = 'ёлка maçã tram violin';
  const download = (admin, changes = {}, options = {}) =>
    admin.fetch('/api/backup', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({
        ...{ passphrase, confirmPassphrase: passphrase, password: PASSWORD },
        ...changes,
      }),
      ...options,
    });
  const refusal = async (...request) => problems(await (await download(...request)).json());

  async function verifiedAdmin() {
    const admin = await site.signedInAs('ADMIN');
    await addAuthenticatorApp(admin, site.clock);
    return admin;
  }

  test('needs a second factor, her password and a good passphrase', async () => {
    expect(await refusal(await site.signedInAs('ADMIN'))).toEqual(['SECOND_FACTOR_REQUIRED']);
    const admin = await verifiedAdmin();

    expect(await refusal(admin, { password: 'a guess' })).toEqual(['password: WRONG_PASSWORD']);
    expect((await refusal(admin, { passphrase: 'short' })).sort()).toEqual([
      'confirmPassphrase: PASSPHRASES_DIFFER',
      'passphrase: PASSPHRASE_TOO_SHORT',
    ]);
    expect((await download(admin, { passphrase: { a: 1 } })).status).toBe(400);
    expect((await download(admin, {}, { body: '[]' })).status).toBe(400);
    expect(await audited()).toEqual([]);
  });

  test('is audited, and opens only with its passphrase, however a keyboard spells it', async () => {
    const admin = await verifiedAdmin();
    expect(await admin.call('latestBackup')).toBeNull();
    const response = await download(admin);
    const path = join(site.dataDir, 'download');
    writeFileSync(path, Buffer.from(await response.arrayBuffer()));

    expect(response.headers.get('content-disposition')).toMatch(/site-backup-.*\.tar\.gz\.age/);
    await expect(checkBackupFile(path, async () => 'another')).rejects.toThrow('this passphrase');
    const { summary } = await checkBackupFile(path, async () => passphrase.normalize('NFD'));
    expect(summary.rows.accounts).toBe(1);
    expect(await admin.call('latestBackup', {}, 'byCommand isComplete')).toEqual({
      byCommand: false,
      isComplete: true,
    });
    expect(await audited()).toEqual(['BACKUP_MADE', 'BACKUP_REQUESTED']);
  }, 90_000);

  test('that is broken off does not count as a backup, and makes way for the next', async () => {
    const admin = await verifiedAdmin();
    await addFile(admin, Buffer.concat([SAMPLE_FILES.pdf, randomBytes(24_000_000)]));
    const hangUp = new AbortController();

    await download(admin, {}, { signal: hangUp.signal });
    expect(await refusal(admin)).toEqual(['BACKUP_IN_PROGRESS']);
    hangUp.abort();

    await until(() => !site.app.backups.isDownloading);
    expect(await audited()).toEqual(['BACKUP_REQUESTED']);
    expect(site.logs.filter(({ level }) => level === 'error' || level >= 50)).toEqual([]);
  }, 90_000);
});
