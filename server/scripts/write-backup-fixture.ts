// Writes this version's backup of a made-up site, which every later version must restore.
import { copyFile, readFile } from 'node:fs/promises';
import { packagePath } from '../src/platform/paths';
import { saveBackup } from '../src/testing/backups';
import makeSnapshot from '../src/testing/global-setup';
import { liveIn } from '../src/testing/lived-in';
import { TestApp } from '../src/testing/test-app';

async function writeFixture(): Promise<void> {
  const { version } = JSON.parse(await readFile(packagePath('package.json'), 'utf8'));
  const site = new TestApp();
  await makeSnapshot();
  await site.start({});
  try {
    await liveIn(site);
    const target = packagePath(`server/test/released/backup-${version}.tar.gz`);
    await copyFile(await saveBackup(site), target);
  } finally {
    await site.stop();
  }
}

void writeFixture();
