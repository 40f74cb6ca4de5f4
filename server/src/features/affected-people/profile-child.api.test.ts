import { addPerson, createTestApp, registerInput, succeed } from '../../testing';

const site = createTestApp();

let member;
let bia;
beforeEach(async () => {
  member = await site.signedInAs('USER', { childName: 'Bia', yearOfBirth: 2018 });
  [{ id: bia }] = await member.call('affectedPeople', {}, 'id');
});

const editProfile = (input) => member.problems('profileUpdate', { input });
const editBia = (input) => member.problems('affectedPersonUpdate', { id: bia, input });
const profile = async () =>
  Object.values((await member.call('viewer', {}, 'profile { childName yearOfBirth }')).profile);
const records = async () =>
  (await member.call('affectedPeople', {}, 'name birthYear inProfile firstVariant')).map(
    Object.values,
  );

test('the profile’s child is a record, and an edit of either shows in both', async () => {
  await editProfile({ childName: 'Lia', yearOfBirth: 2017 });
  expect(await records()).toEqual([['Lia', 2017, true, null]]);

  await editBia({ name: 'Beatriz', firstVariant: 'c.339C>A' });
  expect(await profile()).toEqual(['Beatriz', 2017]);

  await editProfile({ yearOfBirth: 2016 });
  expect(await records()).toEqual([['Beatriz', 2016, true, 'c.339C>A']]);
  expect(await editBia({ name: '' })).toEqual(['name: REQUIRED']);
});

test('a sibling typed into the profile inherits no variants and no consents', async () => {
  await editBia(registerInput({ firstVariant: 'c.339C>A' }));

  await editProfile({ childName: 'Caio', yearOfBirth: 2021 });

  expect(await records()).toEqual([
    ['Bia', 2018, false, 'c.339C>A'],
    ['Caio', 2021, true, null],
  ]);
});

test('nor does a twin, and the family is asked whether the two are one child', async () => {
  await editBia(registerInput({ firstVariant: 'c.339C>A' }));

  await editProfile({ childName: 'Lia' });

  expect(await member.call('affectedPeople', {}, 'name firstVariant mayBeSameAs')).toEqual([
    { name: 'Bia', firstVariant: 'c.339C>A', mayBeSameAs: expect.any(Array) },
    { name: 'Lia', firstVariant: null, mayBeSameAs: [bia] },
  ]);
});

test('naming another of her children shows that one, and renames nobody', async () => {
  await addPerson(member, { relation: 'CHILD', name: 'Lia', birthYear: 2018 });

  await editProfile({ childName: 'Lia' });

  expect(await records()).toEqual([
    ['Bia', 2018, false, null],
    ['Lia', 2018, true, null],
  ]);
});

test('becoming another kind of member and back keeps the one record', async () => {
  await editProfile({ userType: 'AFFECTED' });
  expect([await profile(), await records()]).toEqual([[null, null], [['Bia', 2018, false, null]]]);

  expect(await editProfile({ userType: 'PARENT' })).toHaveLength(2);
  await editProfile({ userType: 'PARENT', childName: 'Bia', yearOfBirth: 2018 });
  expect(await records()).toEqual([['Bia', 2018, true, null]]);
});

test('once that record is deleted, the profile shows no other child and can still be edited', async () => {
  await addPerson(member, { relation: 'CHILD', name: 'Caio', birthYear: 2021 });

  await succeed(member, 'affectedPersonDelete', { id: bia });

  expect(await profile()).toEqual([null, null]);
  expect(await editProfile({ city: 'Olinda' })).toEqual([]);
  expect(await editProfile({ childName: 'Caio' })).toEqual(['yearOfBirth: REQUIRED']);
});
