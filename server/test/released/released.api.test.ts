// What users stored with each release opens whole. docs/testing.md says how these files work.
import { readdirSync, readFileSync } from 'node:fs';
import { packagePath } from '../../src/platform/paths';
import { RestoredSite } from './restored-site';
import { TOPICS } from './topics';

const folder = packagePath('server/test/released');
const releases = readdirSync(folder).flatMap((file) => /^(.+)\.tar\.gz$/.exec(file)?.[1] ?? []);

// They were made on the embedded database, so on PostgreSQL this is also a site growing up.
describe.each(releases)('%s', (release) => {
  const { life, readings } = JSON.parse(readFileSync(`${folder}/${release}.json`, 'utf8'));
  const site = new RestoredSite(life);
  beforeAll(() => site.start({ backup: `${folder}/${release}.tar.gz` }), 120_000);
  afterAll(() => site.stop());

  describe.each(Object.keys(readings))('%s', (topic) => {
    test.each(Object.keys(readings[topic]))('%s', async (name) => {
      const { readings: read, changes = {} } = TOPICS[topic];
      const released = readings[topic][name];
      changes[name]?.(released);
      expect(await read[name](site)).toEqual(released);
    });
  });

  // Last, as these write.
  describe('life goes on', () => {
    for (const { afterwards } of Object.values(TOPICS)) afterwards?.(site);
  });
});
