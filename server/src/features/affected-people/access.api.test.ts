import { addFamily, addPartner, addPerson, createTestApp, leaveRegister } from '../../testing';

const site = createTestApp();

const CHILD = { relation: 'CHILD', birthYear: 2011 };

function attemptsOn(id, ownId) {
  const sameAs = (duplicateId) => ({ duplicateId, birthYear: 2011 });
  return [
    ['affectedPersonUpdate', { id, input: { name: 'Changed' } }],
    ['affectedPersonConsentWithdraw', { id, purpose: 'STUDY_REGISTER' }],
    ['affectedPersonKeepApart', { id }],
    ['affectedPersonMerge', { id, input: sameAs(ownId) }],
    ['affectedPersonMerge', { id: ownId, input: sameAs(id) }],
    ['affectedPersonDelete', { id }],
  ];
}

test.each(['USER', 'MODERATOR', 'ADMIN'])(
  'no %s reads or changes another’s record',
  async (role) => {
    const member = await addFamily(site);
    const stored = () => member.call('affectedPeople', {}, 'id version name consents');
    const before = await stored();
    const other = await site.signedInAs(role, { userType: 'AFFECTED' });
    const ownId = await addPerson(other, CHILD);

    expect(await other.call('affectedPeople', {}, 'id')).toEqual([{ id: ownId }]);
    for (const [name, args] of attemptsOn(member.people[0], ownId)) {
      expect([name, await other.problems(name, args)]).toEqual([name, ['NOT_FOUND']]);
    }
    expect(await stored()).toEqual(before);
  },
);

test('a partner’s key opens no record', async () => {
  const [id] = (await addFamily(site)).people;
  const partner = await addPartner(site, await site.signedInAs('ADMIN'));

  for (const [name, args, selection] of [
    ['affectedPeople', {}, 'id'],
    ['registeredPeople', {}, 'totalCount'],
    ...attemptsOn(id, id),
  ]) {
    const { errors } = await partner.attempt(name, args, selection);
    expect([name, errors[0].extensions.code]).toEqual([name, 'UNAUTHENTICATED']);
  }
});

test('admins see the profile’s child, and others only while they are in the register', async () => {
  const member = await addFamily(site, [{ name: 'Pipoca', birthYear: 2015 }]);
  await addPerson(member, { ...CHILD, name: 'Iracema', country: 'PT' });
  const admin = await site.signedInAs('ADMIN', { userType: 'AFFECTED' });
  const register = () => admin.call('registeredPeople', {}, 'totalCount nodes { birthYear }');

  const { nodes } = await admin.call('users', {}, 'nodes { profile { childName yearOfBirth } }');
  expect(nodes.map(({ profile }) => profile).filter(({ childName }) => childName)).toEqual([
    { childName: 'Bia', yearOfBirth: 2018 },
  ]);
  expect(await register()).toEqual({ totalCount: 1, nodes: [{ birthYear: 2015 }] });

  await leaveRegister(member, member.people[0]);

  expect(await register()).toEqual({ totalCount: 0, nodes: [] });
  expect(await admin.call('registerOverview', {}, 'families byCountry { people }')).toEqual({
    families: 0,
    byCountry: [],
  });
});
