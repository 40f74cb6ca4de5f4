import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ask } from '../../src/testing/chat';
import { createDatabase } from '../../src/testing/database';
import { addResource, addVariant, uploadFile } from '../../src/testing/factories';
import { SAMPLE_FILES } from '../../src/testing/sample-files';
import { runCommand, SiteProcess, stopAll } from '../../src/testing/site-process';
import { createBucket } from './bucket';

const folder = mkdtempSync(join(tmpdir(), 'kcnv2-installed-'));
const at = (name) => join(folder, name);
const PASSPHRASE = 'tram violin apple north\n';

let site;
let admin;
let database;
beforeAll(async () => {
  site = await new SiteProcess({ DATA_DIR: at('small') }).start();
  admin = await site.firstAdmin();
  database = await createDatabase();
});
afterAll(async () => {
  await stopAll();
  await database?.drop();
  rmSync(folder, { recursive: true });
});

const refused = (words) => ({ code: 1, stdout: '', stderr: expect.stringContaining(words) });

test('the package serves the whole site', async () => {
  const visitor = site.visitor();
  for (const path of ['/en', '/ru/variants', '/pt/privacy', '/playground']) {
    const page = await visitor.fetch(path);
    const assets = (await page.text()).match(/\/assets\/[\w.-]+/g);
    const responses = await Promise.all(assets.map((asset) => visitor.fetch(asset)));
    await Promise.all(responses.map((response) => response.arrayBuffer()));
    expect([path, ...new Set([page, ...responses].map(({ status }) => status))]).toEqual([
      path,
      200,
    ]);
  }
  expect(await (await visitor.fetch('/ru/variants')).text()).toContain('c.339C&gt;A');
  expect(await ask(visitor, 'Is there a cure?')).toMatchObject({ kind: 'answer' });
  // The whole log is one line, for the admin's login.
  expect(JSON.parse(site.output.stderr)).toMatchObject({ level: 'info', event: 'login' });
});

test('a running site on the embedded database moves to PostgreSQL and S3', async () => {
  const id = await addVariant(admin, { cdnaChange: 'c.101del' });
  const uploadId = await uploadFile(admin);
  await addResource(admin, { uploadId });
  const file = at('site.backup');

  const made = await runCommand(['backup', file, '--encrypt'], site.settings, PASSPHRASE);
  expect(made).toMatchObject({ code: 0, stdout: expect.stringContaining('uploaded files 1') });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await admin.call('latestBackup', {}, 'byCommand')).toEqual({ byCommand: true });
  expect(await site.stop()).toMatchObject({ code: 0 });

  const bucket = await createBucket();
  const large = { DATA_DIR: at('large'), DATABASE_URL: database.url, ...bucket.settings };
  const restore = (path) => runCommand(['restore', path], large, PASSPHRASE);
  writeFileSync(at('cut'), readFileSync(file).subarray(0, -100));
  expect(await restore(at('cut'))).toEqual(refused('is damaged'));
  expect(await bucket.keys()).toEqual([]);
  expect(await restore(file)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/no erasure, withdrawal or revocation since then was found/),
  });
  expect(await restore(file)).toEqual(refused('is not empty'));

  const stillLoggedIn = (await new SiteProcess(large).start()).reachedBy(admin);
  expect(await stillLoggedIn.call('viewer', {}, 'role')).toEqual({ role: 'ADMIN' });
  expect(await stillLoggedIn.call('geneVariant', { id }, 'cdnaChange')).toEqual({
    cdnaChange: 'c.101del',
  });
  const download = await stillLoggedIn.fetch(`/files/${uploadId}`);
  expect(Buffer.from(await download.arrayBuffer())).toEqual(SAMPLE_FILES.pdf);
  expect([await bucket.keys(), existsSync(at('large'))]).toEqual([[`site/${uploadId}`], false]);

  expect(await runCommand(['backup', at('from-s3')], large)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('uploaded files 1'),
  });
});
