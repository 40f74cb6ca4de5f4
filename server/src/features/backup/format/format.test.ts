import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { APPLICATION, FORMAT_VERSION, UnusableBackup } from './archive';
import { checkBackupFile } from './backup-file';
import { writeArchive } from './write-archive';

const folder = mkdtempSync(join(tmpdir(), 'kcnv2-format-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function archiveOf(changes = {}, key = 'a-file') {
  const manifest = { application: APPLICATION, format: FORMAT_VERSION, madeAt: '2026-03-01' };
  let bytes;
  await writeArchive(
    {
      manifest: { ...manifest, migrations: [], tables: { notes: ['text'] }, ...changes },
      batches: Readable.from([{ table: 'notes', rows: ['["first"]', '["second"]'] }]),
      files: Readable.from([{ key, size: 100, content: Readable.from([randomBytes(100)]) }]),
    },
    async (archive) => void (bytes = await buffer(archive)),
  );
  return bytes;
}

async function verdictOn(bytes) {
  const path = join(folder, 'backup');
  writeFileSync(path, bytes);
  try {
    return (await checkBackupFile(path)).summary;
  } catch (error) {
    if (!(error instanceof UnusableBackup)) throw error;
    return error.message;
  }
}

test('a whole backup is counted', async () => {
  expect(await verdictOn(await archiveOf())).toMatchObject({ rows: { notes: 2 }, files: 1 });
});

test('a backup is refused wherever it is cut, and whichever byte is changed', async () => {
  const whole = await archiveOf();
  for (let at = 2; at < whole.length; at += 7) {
    const changed = Buffer.from(whole);
    changed[at] ^= 0xff;
    expect(await verdictOn(whole.subarray(0, at))).toMatch(/^is damaged: it is cut short/);
    const verdict = await verdictOn(changed);
    // A few of gzip's bytes can change with no effect on what it unpacks to.
    if (verdict.sha256) expect(gunzipSync(changed)).toEqual(gunzipSync(whole));
    else expect(verdict).toMatch(/^is (damaged|not a kcnv2-site backup)/);
  }
});

test('a backup that was edited and packed again is refused', async () => {
  const tar = gunzipSync(await archiveOf()).toString('latin1');
  const edited = gzipSync(Buffer.from(tar.replace('"first"', '"worst"'), 'latin1'));

  expect(await verdictOn(edited)).toMatch('has been altered');
});

test('other files are refused in words that say what to do', async () => {
  expect(await verdictOn('')).toBe('is empty.');
  expect(await verdictOn('-- PostgreSQL database dump')).toBe('is not a kcnv2-site backup.');
  expect(await verdictOn(gzipSync('-- PostgreSQL database dump\n'.repeat(100)))).toBe(
    'is not a kcnv2-site backup.',
  );
  expect(await verdictOn(await archiveOf({ application: 'other' }))).toMatch('is not a kcnv2-site');
  expect(await verdictOn(gunzipSync(await archiveOf()))).toMatch('has been unpacked');
  expect(await verdictOn(await archiveOf({ format: FORMAT_VERSION + 1 }))).toMatch('Upgrade');
  expect(await verdictOn(await archiveOf({}, '../outside'))).toMatch('is damaged');
});
