import { addFamily, createTestApp } from '../../../testing';

const site = createTestApp();

test('admins see the people and exact tallies, and their reads are audited', async () => {
  const member = await addFamily(site, [{}, { birthYear: 2021, agreedToContact: false }]);
  await addFamily(site, [{ country: 'RU' }], { confirmed: false });
  const admin = await site.signedInAs('ADMIN');

  const overview = await admin.call(
    'registerOverview',
    {},
    'families byCountry { category people reachable } byBirthDecade { category people }',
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
    byBirthDecade: [
      { category: '2010', people: 2 },
      { category: '2020', people: 1 },
    ],
  });
  expect(page.totalCount).toBe(3);
  expect(page.nodes).toContainEqual({ family: { name: 'Ana Souza', email: member.email } });
  expect(await site.sql('SELECT action, actor_id, times FROM audit_entries')).toEqual([
    { action: 'REGISTER_READ', actor_id: admin.id, times: 2 },
  ]);
});

test('an empty register has no tallies', async () => {
  const admin = await site.signedInAs('ADMIN');

  const overview = await admin.call('registerOverview', {}, 'families byConfirmation { people }');

  expect(overview).toEqual({ families: 0, byConfirmation: [] });
});
