// What has been released keeps working. The files in released/ are rewritten only at a release.
import { readdirSync, readFileSync } from 'node:fs';
import { buildSchema, findBreakingChanges } from 'graphql';
import { TOTP } from 'otpauth';
import { checkBackupFile } from '../src/features/backup';
import { packagePath } from '../src/platform/paths';
import { addVariant, createTestApp, PASSWORD, succeed } from '../src/testing';
import { openEmptySite, rowsOf } from '../src/testing/backups';
import { Browser } from '../src/testing/browser';
import { ask } from '../src/testing/chat';
import { LIVED_IN } from '../src/testing/lived-in';
import { SAMPLE_FILES } from '../src/testing/sample-files';

const site = createTestApp();
const released = (name = '') => packagePath('server/test/released', name);
const backups = readdirSync(released()).filter((name) => name.startsWith('backup-'));

test('the API breaks nothing that partners may rely on', () => {
  const promised = buildSchema(readFileSync(released('schema.graphql'), 'utf8'));
  const present = buildSchema(readFileSync(packagePath('schema.graphql'), 'utf8'));

  expect(findBreakingChanges(promised, present).map(({ description }) => description)).toEqual([]);
});

async function logIn(copy, email) {
  const browser = new Browser(copy);
  await succeed(browser, 'logIn', { input: { email, password: PASSWORD } });
  return browser;
}

// They were made on the embedded database, so on PostgreSQL this is also a site growing up.
test.each(backups)(
  '%s is restored, migrated and served',
  async (name) => {
    const copy = await openEmptySite(site);
    await copy.restore(released(name));

    const { summary } = await checkBackupFile(released(name));
    const rows = await rowsOf(copy.app.db);
    const shrunk = Object.keys(rows).filter((table) => rows[table].length < summary.rows[table]);
    expect(shrunk).toEqual([]);

    await copy.app.loadStarterContent();
    await copy.app.serve();
    const parent = await logIn(copy, LIVED_IN.parent);
    expect(await parent.call('viewer', {}, 'profile { forename city }')).toEqual({
      profile: { forename: 'Анна', city: 'Казань' },
    });
    const library = await parent.call('resources', { first: 100 }, 'nodes { fileUrl }');
    const [{ fileUrl }] = library.nodes.filter((resource) => resource.fileUrl);
    expect(Buffer.from(await (await parent.fetch(fileUrl)).arrayBuffer())).toEqual(
      SAMPLE_FILES.pdf,
    );

    site.clock.advance(3_600_000); // Past the last code that she used.
    const admin = await logIn(copy, LIVED_IN.admin);
    const [{ secret }] = await copy.app.db.query(
      `SELECT key AS secret FROM second_factors WHERE kind = 'TOTP'`,
    );
    const code = new TOTP({ secret }).generate({ timestamp: site.clock.now().getTime() });
    await succeed(admin, 'secondFactorCodeVerify', { code });
    expect(await admin.call('contactMessages', {}, 'nodes { message }')).toEqual({
      nodes: [{ message: LIVED_IN.message }],
    });

    expect(await admin.call('registeredPeople', {}, 'totalCount')).toEqual({ totalCount: 2 });

    // New rows find their sequences where they were left.
    await addVariant(admin, { cdnaChange: 'c.102del' });
    expect(await ask(parent, LIVED_IN.question)).toMatchObject({ kind: 'answer' });
    expect(await admin.call('chatLogs', {}, 'totalCount')).toEqual({ totalCount: 3 });
  },
  120_000,
);
