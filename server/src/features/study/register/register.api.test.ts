import { addFamily, createTestApp, PASSWORD, registerInput, succeed } from '../../../testing';

const site = createTestApp();

const create = (member, changes) =>
  member.problems('registerEntryCreate', { input: registerInput(changes) });
const consentsOf = async ({ email }) =>
  (
    await site.sql(
      `SELECT purpose, granted FROM consents WHERE email = $1 AND purpose LIKE 'STUDY%' ORDER BY position`,
      email,
    )
  ).map(({ purpose, granted }) => `${purpose} ${granted}`);

test('a member records her children and herself, but herself only once', async () => {
  const self = { relation: 'SELF', birthYear: 1988, nickname: 'Dropped' };
  const member = await addFamily(site, [{ nickname: 'Bia' }, { birthYear: 2021 }, self]);

  expect(await member.call('registerEntries', {}, 'relation nickname birthYear')).toEqual([
    { relation: 'SELF', nickname: null, birthYear: 1988 },
    { relation: 'CHILD', nickname: 'Bia', birthYear: 2018 },
    { relation: 'CHILD', nickname: null, birthYear: 2021 },
  ]);
  expect(await create(member, self)).toEqual(['relation: ALREADY_IN_REGISTER']);
});

test.each([
  [{ agreedToRegister: false }, 'agreedToRegister: REGISTER_CONSENT_REQUIRED'],
  [{ birthYear: 2999 }, 'birthYear: INVALID_YEAR'],
  [{ secondVariant: 'c.8-11del' }, 'secondVariant: VARIANT_AMBIGUOUS'],
  [{ country: 'XX' }, 'country: INVALID_CHOICE'],
])('%j is refused, and nothing is kept', async (changes, problem) => {
  const member = await site.signedInAs();

  expect(await create(member, changes)).toEqual([problem]);
  expect([await site.count('register_entries'), await consentsOf(member)]).toEqual([0, []]);
});

test('a family has at most ten entries', async () => {
  const member = await addFamily(site, Array(10).fill({}));

  expect(await create(member)).toEqual(['TOO_MANY_PEOPLE']);
});

test('variants are read by the engine, and one that cannot be read is kept as typed', async () => {
  const member = await addFamily(site, [
    { birthYear: 2010, firstVariant: 'с.339 C>A', secondVariant: 'c.339C>A' },
    { birthYear: 2011, firstVariant: 'the report is lost' },
  ]);

  const entries = await member.call(
    'registerEntries',
    {},
    'firstVariant variants { readAs homozygous }',
  );
  const twice = { readAs: 'c.339C>A', homozygous: true };
  expect(entries).toEqual([
    { firstVariant: 'с.339 C>A', variants: [twice] },
    { firstVariant: 'the report is lost', variants: [{ readAs: null, homozygous: false }] },
  ]);
});

test('each consent is recorded apart, when it is given and when it is taken back', async () => {
  const member = await addFamily(site, [{ agreedToContact: false }]);
  const [id] = member.entries;
  await succeed(member, 'registerEntryUpdate', { id, input: registerInput() });
  await succeed(member, 'registerEntryUpdate', { id, input: registerInput({ country: 'PT' }) });
  await succeed(member, 'registerEntryWithdraw', { id });

  expect(await consentsOf(member)).toEqual([
    'STUDY_REGISTER true',
    'STUDY_CONTACT true',
    'STUDY_REGISTER false',
    'STUDY_CONTACT false',
  ]);
  expect(await site.count('register_entries')).toBe(0);
});

test('nobody reads or changes another family’s entry, not even an admin', async () => {
  const [id] = (await addFamily(site)).entries;
  const other = await site.signedInAs('ADMIN');

  expect(await other.call('registerEntries', {}, 'id')).toEqual([]);
  expect(await other.problems('registerEntryUpdate', { id, input: registerInput() })).toEqual([
    'NOT_FOUND',
  ]);
  expect(await other.problems('registerEntryWithdraw', { id })).toEqual(['NOT_FOUND']);
});

test('admins see the people and exact tallies, and their reads are audited', async () => {
  const member = await addFamily(site, [{}, { birthYear: 2021, agreedToContact: false }]);
  await addFamily(site, [{ country: 'RU' }], { confirmed: false });
  const admin = await site.signedInAs('ADMIN');

  const overview = await admin.call(
    'registerOverview',
    {},
    'families byCountry { category people reachable }',
  );
  const page = await admin.call(
    'registeredPeople',
    {},
    'totalCount nodes { family { name email } }',
  );

  expect(overview).toEqual({
    families: 2,
    byCountry: [
      { category: 'BR', people: 2, reachable: 1 },
      { category: 'RU', people: 1, reachable: 0 },
    ],
  });
  expect(page.totalCount).toBe(3);
  expect(page.nodes).toContainEqual({ family: { name: 'Ana Souza', email: member.email } });
  expect(await site.sql('SELECT action, actor_id, times FROM audit_entries')).toEqual([
    { action: 'REGISTER_READ', actor_id: admin.id, times: 2 },
  ]);
});

test('her download holds her entries and invitations, and they go with her account', async () => {
  const member = await addFamily(site, [{ nickname: 'Bia', firstVariant: 'c.339C>A' }]);
  await addFamily(site, [{ nickname: 'Other', agreedToContact: false }]);
  const admin = await site.signedInAs('ADMIN');
  const input = { organiser: 'Clinic', en: { title: 'Study', body: 'Words' } };
  const { study } = await succeed(admin, 'studyCreate', { input }, 'study { id }');
  await succeed(admin, 'studySend', study);

  const { json } = await succeed(member, 'personalDataExport', { password: PASSWORD }, 'json');
  expect(JSON.parse(json)).toMatchObject({
    studyRegister: [{ nickname: 'Bia', birthYear: 2018, variants: [{ readAs: 'c.339C>A' }] }],
    studyInvitations: [{ organiser: 'Clinic', answer: null }],
  });

  await succeed(member, 'accountErase', { password: PASSWORD });
  const tables = ['register_entries', 'register_families', 'study_invitations'];
  expect(await Promise.all(tables.map((table) => site.count(table)))).toEqual([1, 1, 0]);
});
