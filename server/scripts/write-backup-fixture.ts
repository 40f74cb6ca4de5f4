// Writes this version's backup of a made-up site, and what its people read there. Every later
// version must restore the one and answer the other.
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { DAY } from '../src/platform/clock';
import { packagePath } from '../src/platform/paths';
import { saveBackup } from '../src/testing/backups';
import makeSnapshot from '../src/testing/global-setup';
import { liveIn } from '../src/testing/lived-in';
import { TestApp } from '../src/testing/test-app';
import { each, RestoredSite } from '../test/released/restored-site';
import { TOPICS } from '../test/released/topics';

async function writeBackup(path: string): Promise<object> {
  const site = new TestApp();
  site.clock.time = Date.now() - DAY;
  try {
    await site.start({});
    const life = await liveIn(site);
    await copyFile(await saveBackup(site), path);
    return { madeAt: site.clock.now().toISOString(), ...life };
  } finally {
    await site.stop();
  }
}

async function readBack(backup: string, life: object): Promise<object> {
  const site = new RestoredSite(life);
  try {
    await site.start({ backup });
    return await each(Object.keys(TOPICS), (topic) => {
      const { readings } = TOPICS[topic];
      return each(Object.keys(readings), (name) => readings[name](site));
    });
  } finally {
    await site.stop();
  }
}

async function writeFixture(): Promise<void> {
  const { version } = JSON.parse(await readFile(packagePath('package.json'), 'utf8'));
  const path = packagePath(`server/test/released/backup-${version}`);
  await makeSnapshot();
  const life = await writeBackup(`${path}.tar.gz`);
  const readings = await readBack(`${path}.tar.gz`, life);
  await writeFile(`${path}.json`, `${JSON.stringify({ life, readings }, null, 2)}\n`);
}

void writeFixture();
