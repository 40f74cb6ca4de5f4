import { announce } from '../src/platform/events/event-bus';
import { addVariant, createTestApp, until } from '../src/testing';

const site = createTestApp();

const PAGE = '{ geneVariants { nodes { numberOfPatients notes } } }';
const patientsSeenBy = async (browser) =>
  (await browser.graphql(PAGE)).data.geneVariants.nodes[0].numberOfPatients;

/** A change that nothing announces, so only a caller who reaches the database sees it. */
const changeQuietly = (db = site.app.db) =>
  db.query('UPDATE gene_variants SET number_of_patients = 7');

let admin, id;
beforeEach(async () => {
  admin = await site.signedInAs('ADMIN');
  id = await addVariant(admin, { numberOfPatients: 1, notes: 'private' });
  await site.eventsDelivered();
});

/** Holds back the results of reading variants, as a slow database would. */
function holdReads() {
  const { db } = site.app;
  const query = db.query.bind(db);
  const held = { count: 0 };
  const released = new Promise((resolve) => (held.release = resolve));
  jest.spyOn(db, 'query').mockImplementation(async (text, values) => {
    const rows = await query(text, values);
    if (text.includes('gene_references')) {
      held.count++;
      await released;
    }
    return rows;
  });
  return held;
}
const SLOW_PAGE = '{ geneVariants { nodes { numberOfPatients computedMutationType } } }';

test('a member shares the answers that cannot depend on who asks, in both directions', async () => {
  const member = await site.signedInAs('USER');
  const patients = async (browser, name) =>
    (await browser.graphql(`query ${name} { geneVariants { nodes { numberOfPatients } } }`)).data
      .geneVariants.nodes[0].numberOfPatients;
  await Promise.all([patients(site.visitor(), 'A'), patients(admin, 'B')]);
  await changeQuietly();

  expect([await patients(member, 'A'), await patients(site.visitor(), 'B')]).toEqual([1, 1]);
});

test('nothing private is kept, nor is a visitor’s "not found" given to an admin', async () => {
  const draft = await addVariant(admin, { cdnaChange: 'c.427G>T', published: false });
  const member = await site.signedInAs('USER');
  await site.eventsDelivered();
  for (const query of [
    `{ geneVariant(id: "${draft}") { cdnaChange } }`,
    '{ geneVariants { totalCount } viewer { email } }',
    '{ geneVariants { totalCount } allGeneVariants { totalCount } }',
    `{ geneVariant(id: "${id}") { ... on GeneVariant { harmless: notes } } }`,
  ]) {
    const answerTo = async (browser) => JSON.stringify((await browser.graphql(query)).data);
    const hers = await answerTo(admin);
    for (const other of [site.visitor(), member]) expect(await answerTo(other)).not.toBe(hers);
    expect(await answerTo(admin)).toBe(hers);
  }
});

test('an answer that asked who is calling is kept for visitors alone', async () => {
  await patientsSeenBy(site.visitor());
  await changeQuietly();

  expect(await patientsSeenBy(site.visitor())).toBe(1);
  expect(await patientsSeenBy(admin)).toBe(7);
  for (const cookie of ['session=unknown', '__Host-session=unknown']) {
    expect(await patientsSeenBy(site.visitor({ headers: { cookie } }))).toBe(7);
  }
  const withKey = await site.visitor({ headers: { authorization: 'Basic abc' } }).graphql(PAGE);
  expect(withKey.data?.geneVariants.nodes[0].numberOfPatients).not.toBe(1);
});

test('what an admin was told is never kept, and a repeated query still knows who asks', async () => {
  const notesSeenBy = async (browser) =>
    (await browser.graphql(PAGE)).data.geneVariants.nodes[0].notes;
  const member = await site.signedInAs('USER');

  for (let round = 0; round < 4; round++) {
    expect(await notesSeenBy(admin)).toBe('private');
    expect(await notesSeenBy(site.visitor())).toBeNull();
    expect(await notesSeenBy(member)).toBeNull();
  }
});

test('a write is seen by the very next read, without waiting for its event', async () => {
  const csv = async () => (await site.visitor().fetch('/downloads/variants.csv')).text();
  await Promise.all([patientsSeenBy(site.visitor()), csv()]);
  jest.spyOn(site.app.events, 'deliver').mockImplementation(() => undefined);

  await admin.call('geneVariantUpdate', { id, input: { numberOfPatients: 4321 } });

  expect(await patientsSeenBy(site.visitor())).toBe(4321);
  expect(await csv()).toContain('4321');
});

test('another instance’s write is seen once its event arrives', async () => {
  await patientsSeenBy(site.visitor());

  await changeQuietly();
  await announce(site.app.db, 'GENE_VARIANT', id);
  await site.eventsDelivered();

  expect(await patientsSeenBy(site.visitor())).toBe(7);
});

(process.env.TEST_DATABASE_URL ? test : test.skip)(
  'a write that was missed while the listener was down is seen when it is back',
  async () => {
    await patientsSeenBy(site.visitor());

    await changeQuietly();
    await site.app.db.query(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
      WHERE datname = current_database() AND query LIKE 'LISTEN %'`);

    await until(async () => (await patientsSeenBy(site.visitor())) === 7);
  },
);

test('an answer that was being made during a write is neither kept nor shared', async () => {
  const patients = async () =>
    (await site.visitor().graphql(SLOW_PAGE)).data.geneVariants.nodes[0].numberOfPatients;
  const held = holdReads();
  const before = patients();
  await until(() => held.count === 1);

  await admin.call('geneVariantUpdate', { id, input: { numberOfPatients: 2 } });
  await site.eventsDelivered();
  const after = patients();
  await until(() => held.count === 2);
  held.release();

  expect([await before, await after, await patients()]).toEqual([1, 2, 2]);
});

test('visitors who ask at the same moment share one answer', async () => {
  const held = holdReads();
  const sent = jest.spyOn(site.app.cache, 'send');

  const answers = Array.from({ length: 5 }, () => site.visitor().graphql(SLOW_PAGE));
  await until(() => sent.mock.calls.length === 5);
  held.release();

  for (const { data } of await Promise.all(answers))
    expect(data.geneVariants.nodes).toHaveLength(1);
  expect(held.count).toBe(1);
});

test.each([
  ['an uncacheable field', '{ viewer { id } geneVariants { nodes { numberOfPatients } } }'],
  [
    'one in a fragment',
    '{ ...F geneVariants { nodes { numberOfPatients } } } fragment F on Query { viewer { id } }',
  ],
])('an operation with %s is not kept', async (_, query) => {
  await site.visitor().graphql(query);
  await changeQuietly();

  expect((await site.visitor().graphql(query)).data.geneVariants.nodes).toEqual([
    { numberOfPatients: 7 },
  ]);
});

test('variables and encodings are kept apart, and each caller has a request id of her own', async () => {
  const ask = (first, encoding) =>
    site.visitor().fetch('/graphql', {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'accept-encoding': encoding },
      body: JSON.stringify({
        query: 'query ($first: Int) { geneVariants(first: $first) { nodes { id } } }',
        variables: { first },
      }),
    });

  const responses = [await ask(1, 'gzip'), await ask(1, 'gzip'), await ask(1, 'identity')];

  const header = (name) => responses.map(({ headers }) => headers.get(name));
  expect(header('content-encoding')).toEqual(['gzip', 'gzip', null]);
  expect(new Set(header('x-request-id')).size).toBe(3);
  for (const response of responses) {
    expect((await response.json()).data.geneVariants.nodes).toEqual([{ id }]);
  }
  expect((await (await ask(0, 'gzip')).json()).data.geneVariants.nodes).toEqual([]);
});

describe('the very same request, many times', () => {
  const body = JSON.stringify({ query: PAGE });
  const post = (browser, more) =>
    browser.fetch('/graphql', {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...more },
      body,
    });
  async function repeatAs(browser, more) {
    const all = [];
    for (let time = 0; time < 4; time++) all.push(await post(browser, more));
    return all;
  }
  const rowIn = async (response) => (await response.json()).data.geneVariants.nodes[0];

  test.each(['gzip', 'identity'])('gets the same headers and body, with %s', async (encoding) => {
    const send = jest.spyOn(site.app.cache, 'send');
    const [first, ...others] = await repeatAs(site.visitor(), { 'accept-encoding': encoding });

    const varying = /^(date|x-request-id|vary|content-length|transfer-encoding)$/;
    const steady = ({ headers }) => [...headers].filter(([name]) => !varying.test(name));
    const text = await first.text();
    for (const other of others) {
      expect([steady(other), await other.text()]).toEqual([steady(first), text]);
    }
    expect(new Set(others.map(({ headers }) => headers.get('x-request-id'))).size).toBe(3);
    expect(send).toHaveBeenCalledTimes(2);
  });

  test('sees an edit at once, and is no answer to someone with a session', async () => {
    const visitor = site.visitor();
    await repeatAs(visitor);
    await admin.call('geneVariantUpdate', { id, input: { numberOfPatients: 2 } }, '__typename');
    await site.eventsDelivered();

    const seenBy = async (browser) => Promise.all((await repeatAs(browser)).map(rowIn));
    expect(await seenBy(visitor)).toEqual(Array(4).fill({ numberOfPatients: 2, notes: null }));
    expect(await seenBy(admin)).toEqual(Array(4).fill({ numberOfPatients: 2, notes: 'private' }));
    expect(await rowIn(await post(visitor))).toEqual({ numberOfPatients: 2, notes: null });
    expect((await post(visitor, { cookie: 'a=b', origin: 'https://other.example' })).status).toBe(
      403,
    );
  });
});

test('it never outgrows its room', async () => {
  const { answers } = site.app.cache;
  const request = { method: 'POST', headers: {}, acceptsEncodings: () => false };
  const response = { req: request, status: () => response, set() {}, end() {} };
  const answer = { status: 200, headers: {}, body: Buffer.alloc(2 ** 20), sameFor: 'anyone' };

  for (let key = 0; key < 40; key++) {
    await site.app.cache.send(request, response, [key], async () => answer);
  }

  expect(answers.size).toBe(15);
  expect(answers.calculatedSize).toBeLessThanOrEqual(site.config.responseCacheBytes);
});

describe('with RESPONSE_CACHE_MB=0', () => {
  const uncached = createTestApp({ environment: () => ({ RESPONSE_CACHE_MB: '0' }) });

  test('nothing is kept', async () => {
    await addVariant(await uncached.signedInAs('ADMIN'));
    await uncached.eventsDelivered();
    await patientsSeenBy(uncached.visitor());
    await changeQuietly(uncached.app.db);

    expect(await patientsSeenBy(uncached.visitor())).toBe(7);
  });
});
