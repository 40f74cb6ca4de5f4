import { migrations } from '../src/migrations';
import { connectAndMigrate } from '../src/platform/db/data-source';
import { loadStarterSets, readStarterFile } from '../src/platform/db/starter-sets';
import { announce } from '../src/platform/events/event-bus';
import { addVariant, createTestApp, onPostgres, PASSWORD, problems, until } from '../src/testing';

const site = createTestApp();

const note = (db, name) => db.query('INSERT INTO starter_sets VALUES ($1, now())', [name]);

test('the migrations make exactly what the entities describe', async () => {
  const { upQueries } = await site.app.db.dataSource.driver.createSchemaBuilder().log();

  expect(upQueries.map(({ query }) => query)).toEqual([]);
});

test('a database made by a newer release is refused', async () => {
  const { driver, url } = site.database;
  await site.sql(`INSERT INTO migrations (timestamp, name) VALUES (1, 'Future')`);
  site.afterTest(() => site.sql(`DELETE FROM migrations WHERE name = 'Future'`));

  const opening = connectAndMigrate(driver ?? { connection: { url } }, [], migrations);

  await expect(opening).rejects.toThrow('made by a newer release');
});

describe('transactions', () => {
  test('one that is rolled back announces nothing', async () => {
    const changes = await site.visitor().subscribe('geneVariantChanged');

    const failing = site.app.db.transaction(async (transaction) => {
      await announce(transaction, 'GENE_VARIANT', 'rolled back');
      throw new Error('undo');
    });
    await expect(failing).rejects.toThrow('undo');
    await site.app.db.transaction((transaction) => announce(transaction, 'GENE_VARIANT', 'kept'));

    expect(await changes.next()).toEqual({ topic: 'GENE_VARIANT', id: 'kept' });
  });

  test('overlapping ones do not mix, with each other or with plain statements', async () => {
    const { db } = site.app;
    const write = (name) =>
      db.transaction(async (transaction) => {
        await note(transaction, name);
        await new Promise(setImmediate);
        await transaction.query(name.startsWith('lost') ? 'SELECT 1 / 0' : 'SELECT 1');
      });

    await Promise.allSettled([
      write('lost 1'),
      write('kept 1'),
      note(db, 'kept 2'),
      write('lost 2'),
      write('kept 3'),
    ]);

    const rows = await site.sql('SELECT name FROM starter_sets ORDER BY name');
    expect(rows.map(({ name }) => name)).toEqual(['kept 1', 'kept 2', 'kept 3']);
  });
});

describe('starter content', () => {
  test('holds the sourced variants, published, and no accounts', async () => {
    await site.app.loadStarterContent();

    const selection = 'nodes { sourceReference classifiedAsOf pathogenicity clinicalSignificance }';
    const { nodes } = await site.visitor().call('geneVariants', { first: 500 }, selection);
    const more = (await readStarterFile('more-variants.json')).filter(({ published }) => published);
    expect(nodes).toHaveLength((await readStarterFile('variants.json')).length + more.length);
    expect(nodes.length).toBeGreaterThan(70);
    expect(nodes.filter((node) => !node.sourceReference || !node.classifiedAsOf)).toEqual([]);
    const disputed = nodes.filter((node) => /conflicting/i.test(node.clinicalSignificance));
    expect(disputed.filter(({ pathogenicity }) => pathogenicity !== 'CONFLICTING')).toEqual([]);
    expect(await site.count('accounts')).toBe(0);
  });

  test('loads once, so what an admin deletes stays deleted', async () => {
    await Promise.all([site.app.loadStarterContent(), site.app.loadStarterContent()]);
    const admin = await site.signedInAs('ADMIN');
    const { nodes } = await admin.call('allResources', {}, 'nodes { id }');
    await admin.call('resourceDelete', nodes[0]);

    await site.app.loadStarterContent();

    expect(await site.count('resources')).toBe(
      (await readStarterFile('resources.json')).length - 1,
    );
  });

  test('a later release can add a set', async () => {
    await site.app.loadStarterContent();
    const sets = ['variants-1', 'variants-next'].map((name) => ({ name, load: jest.fn() }));

    await loadStarterSets(site.app.db, sets, site.clock.now());

    expect(sets.map(({ load }) => load.mock.calls.length)).toEqual([0, 1]);
  });

  test('gives five articles, the featured and newest first, in the reader’s language', async () => {
    await site.app.loadStarterContent();
    const member = await site.signedInAs('USER', { language: 'ru' });
    const selection = 'isFeatured publishedDate localized { language summary }';

    const all = await member.call('researchArticles', { first: 100 }, selection);

    const keys = all.map(({ isFeatured, publishedDate }) => `${+isFeatured} ${publishedDate}`);
    expect(keys).toEqual(keys.toSorted().reverse());
    expect(await member.call('researchArticles', {}, selection)).toEqual(all.slice(0, 5));
    for (const { localized } of all) {
      expect(localized).toEqual({ language: 'ru', summary: expect.stringMatching(/[а-я]/) });
    }
  });

  test('gives centres by country, ordered by the reader’s name for the city', async () => {
    await site.app.loadStarterContent();
    const member = await site.signedInAs('USER', { language: 'ru' });
    const centers = (args) =>
      member.call('ophthalmologicalCenters', args, 'country localized { city }');

    const cities = (await centers({})).map(({ localized }) => localized.city);

    expect(cities).toContain('Лондон');
    expect(cities).toEqual(cities.toSorted(new Intl.Collator('ru').compare));
    const british = await centers({ country: 'gb' });
    expect(new Set(british.map(({ country }) => country))).toEqual(new Set(['GB']));
    expect(await centers({ country: 'AQ' })).toEqual([]);
  });
});

(onPostgres ? describe : describe.skip)('on a PostgreSQL server', () => {
  /** Holds a lock until all the requests are waiting for it, so that they truly overlap. */
  async function race(lock, requests) {
    let outcomes;
    await site.app.db.transaction(async (transaction) => {
      await transaction.query(lock);
      outcomes = Promise.all(requests.map((request) => request()));
      const waiting = `pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
      await until(async () => (await site.count(waiting)) >= requests.length);
    });
    return (await outcomes).map(problems).sort();
  }

  test('of two admins who demote each other, one stays', async () => {
    const [ana, olga] = [await site.signedInAs('ADMIN'), await site.signedInAs('ADMIN')];

    const outcomes = await race('SELECT FROM accounts FOR UPDATE', [
      () => ana.call('userRoleUpdate', { id: olga.id, role: 'USER' }),
      () => olga.call('userRoleUpdate', { id: ana.id, role: 'USER' }),
    ]);

    expect(outcomes).toEqual([[], ['role: LAST_ADMIN']]);
  });

  test.each([
    ['one reset link used twice', [0, 0]],
    ['two reset links of one account', [0, 1]],
  ])('of %s at once, one works', async (_, used) => {
    const { email } = await site.signedInAs('USER');
    await site.visitor().call('passwordResetRequest', { email });
    await site.visitor().call('passwordResetRequest', { email });
    const tokens = (await site.takeMail()).map(({ body }) => /#token=(\S+)/.exec(body)[1]);
    const passwords = { password: PASSWORD, confirmPassword: PASSWORD };
    const reset = (at) => () =>
      site.visitor().call('passwordReset', { input: { token: tokens[at], ...passwords } });

    const outcomes = await race('SELECT FROM accounts FOR UPDATE', used.map(reset));

    expect(outcomes).toEqual([[], ['INVALID_LINK']]);
  });

  test('of two edits of one version, one is saved', async () => {
    const admin = await site.signedInAs('ADMIN');
    const id = await addVariant(admin);
    const edit = (notes) => () =>
      admin.call('geneVariantUpdate', { id, input: { notes }, expectedVersion: 1 });

    const outcomes = await race('SELECT FROM gene_variants FOR UPDATE', ['a', 'b'].map(edit));

    expect(outcomes).toEqual([[], ['EDITED_ELSEWHERE']]);
  });

  test('live updates resume after every connection is killed, and say so', async () => {
    const admin = await site.signedInAs('ADMIN');
    const changes = await site.visitor().subscribe('geneVariantChanged');

    await site.sql(
      `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
       WHERE datname = current_database() AND pid <> pg_backend_pid()`,
    );

    expect(await changes.next()).toEqual({ topic: 'GENE_VARIANT', id: null });
    const id = await addVariant(admin);
    expect(await changes.next()).toEqual({ topic: 'GENE_VARIANT', id });
  });
});
