import { spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { packagePath } from '../platform/paths';
import { until } from '../testing/until';

const folder = mkdtempSync(join(tmpdir(), 'kcnv2-unfinished-'));
afterAll(() => rmSync(folder, { recursive: true }));

const BEGIN_AND_WAIT = `require('./src/cli/unfinished-backup').startUnfinished(process.argv[1])
  .then((path) => process.stdout.write(path)); process.stdin.resume()`;

test('a backup removes what earlier ones left, and leaves nothing when it is killed', async () => {
  const [dead, alive] = [spawnSync(process.execPath, ['--version']).pid, process.pid];
  const cutShort = (start) => gzipSync(start + randomBytes(9000).toString('hex')).subarray(0, 5000);
  const kept = {
    [`running.${alive}.partial`]: cutShort('manifest.json\0'),
    [`another-program.${dead}.partial`]: cutShort('photos/'),
    [`notes.${dead}.partial`]: 'Some text',
    'whole.tar.gz': cutShort('manifest.json\0'),
  };
  const abandoned = {
    [`monday.tar.gz.${dead}.partial`]: cutShort('manifest.json\0'),
    [`tuesday.age.${dead}.partial`]: 'age-encryption.org/v1\n',
    [`empty.${dead}.partial`]: '',
    [`before-a-restart.${alive}.partial`]: cutShort('manifest.json\0'),
  };
  for (const [name, content] of Object.entries({ ...kept, ...abandoned })) {
    writeFileSync(join(folder, name), content);
  }
  utimesSync(join(folder, `before-a-restart.${alive}.partial`), 1, 1);

  const words = ['--require', 'tsx/cjs', '--eval', BEGIN_AND_WAIT, join(folder, 'site.tar.gz')];
  const backup = spawn(process.execPath, words, { cwd: packagePath('server') });
  const unfinished = String((await once(backup.stdout, 'data'))[0]);
  const wasMade = existsSync(unfinished);
  backup.kill('SIGKILL');
  await until(() => !existsSync(unfinished));

  expect(wasMade).toBe(true);
  expect(readdirSync(folder).sort()).toEqual(Object.keys(kept).sort());
}, 60_000);
