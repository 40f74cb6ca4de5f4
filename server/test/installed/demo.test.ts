import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { succeed } from '../../src/testing/factories';
import { launch, SiteProcess, stopAll } from '../../src/testing/site-process';
import { until } from '../../src/testing/until';

const ownFolder = mkdtempSync(join(tmpdir(), 'kcnv2-own-'));
afterAll(async () => {
  await stopAll();
  rmSync(ownFolder, { recursive: true });
});

test('the demo lets each role in, ignores the operator’s settings and leaves nothing', async () => {
  const { child, output, ended } = launch(['demo'], {
    PORT: '0',
    DATA_DIR: ownFolder,
    DATABASE_URL: process.env.TEST_DATABASE_URL,
  });
  await until(() => output.stdout.includes('translator') || child.exitCode !== null, 120_000);
  expect(output.stderr).toBe('');
  const site = new SiteProcess({});
  site.url = `http://127.0.0.1:${/:(\d+)/.exec(output.stdout)[1]}`;

  const browsers = {};
  for (const [, role, email, password] of output.stdout.matchAll(/^(\w+) +(\S+@\S+) +(\S+)$/gm)) {
    browsers[role] = site.visitor({ headers: { origin: site.url } });
    await succeed(browsers[role], 'logIn', { input: { email, password } });
  }
  expect(Object.keys(browsers)).toEqual(['admin', 'member', 'moderator', 'translator']);
  const tasks = await browsers.admin.call('adminTasks', {}, 'name');
  expect(tasks.map(({ name }) => name)).toEqual(expect.arrayContaining(['messages', 'questions']));
  expect((await browsers.member.call('cards', {}, 'totalCount')).totalCount).toBe(3);
  expect(await browsers.admin.call('adminGuide')).toContain('## ');

  const folder = dirname(/writes it to (.+)\.$/m.exec(output.stdout)[1]);
  expect(existsSync(join(folder, 'database'))).toBe(true);
  child.kill('SIGINT');
  expect((await ended).code).toBe(0);
  expect([existsSync(folder), readdirSync(ownFolder)]).toEqual([false, []]);
}, 180_000);
