import {
  addFamily,
  addPerson,
  createTestApp,
  leaveRegister,
  PASSWORD,
  registerInput,
  succeed,
} from '../../testing';

const site = createTestApp();

/** She starts with no record, where a parent starts with the child in her profile. */
const adult = () => site.signedInAs('USER', { userType: 'AFFECTED' });
const child = (name, birthYear = 2018, more = {}) => ({
  relation: 'CHILD',
  name,
  birthYear,
  ...more,
});
const create = (member, input) => member.problems('affectedPersonCreate', { input });
const update = (member, id, input, more = {}) =>
  member.problems('affectedPersonUpdate', { id, input, ...more });
const people = (member, selection) => member.call('affectedPeople', {}, selection);
const historyOf = async (member) =>
  (await member.call('consents', {}, 'purpose granted aboutName'))
    .filter(({ aboutName }) => aboutName)
    .map(({ purpose, granted, aboutName }) => `${purpose} ${granted}: ${aboutName}`)
    .reverse();

describe('a record', () => {
  test('is kept of her children, and once of herself, with no consent', async () => {
    const member = await adult();
    const self = { relation: 'SELF', birthYear: 1988, name: 'Dropped' };
    for (const input of [child('Lia'), child(null, 2021), self]) await addPerson(member, input);

    expect(await people(member, 'relation name birthYear consents')).toEqual([
      { relation: 'SELF', name: null, birthYear: 1988, consents: [] },
      { relation: 'CHILD', name: 'Lia', birthYear: 2018, consents: [] },
      { relation: 'CHILD', name: null, birthYear: 2021, consents: [] },
    ]);
    expect(await create(member, self)).toEqual(['relation: SELF_ALREADY_ADDED']);
    expect([await historyOf(member), await site.count('register_families')]).toEqual([[], 0]);
  });

  test.each([
    [{ agreedToRegister: false }, 'agreedToRegister: REGISTER_CONSENT_REQUIRED'],
    [{ geneticallyConfirmed: null }, 'geneticallyConfirmed: REQUIRED'],
    [{ birthYear: 2999 }, 'birthYear: INVALID_YEAR'],
    [{ secondVariant: 'c.8-11del' }, 'secondVariant: VARIANT_AMBIGUOUS'],
    [{ country: 'XX' }, 'country: INVALID_CHOICE'],
  ])('with %j is refused, and nothing is kept', async (changes, problem) => {
    const member = await adult();

    expect(await create(member, registerInput(changes))).toEqual([problem]);
    expect([await people(member, 'id'), await historyOf(member)]).toEqual([[], []]);
  });

  test('is one of at most ten', async () => {
    const member = await addFamily(site, Array(10).fill({}), { userType: 'AFFECTED' });

    expect(await create(member, child('Lia', 2001))).toEqual(['TOO_MANY_PEOPLE']);
  });

  test('has its variants read, and one that cannot be read kept as typed', async () => {
    const member = await adult();
    await addPerson(
      member,
      child('A', 2010, { firstVariant: 'с.339 C>A', secondVariant: 'c.339C>A' }),
    );
    await addPerson(member, child('B', 2011, { firstVariant: 'the report is lost' }));

    expect(await people(member, 'firstVariant variants { readAs homozygous }')).toEqual([
      { firstVariant: 'с.339 C>A', variants: [{ readAs: 'c.339C>A', homozygous: true }] },
      { firstVariant: 'the report is lost', variants: [{ readAs: null, homozygous: false }] },
    ]);
  });

  test('is in her download, and goes with her account', async () => {
    const member = await addFamily(site, [{ name: 'Lia', firstVariant: 'c.339C>A' }]);
    await addFamily(site, [{ agreedToContact: false }], { userType: 'AFFECTED' });
    const admin = await site.signedInAs('ADMIN', { userType: 'AFFECTED' });
    const input = { organiser: 'Clinic', title: 'Study', body: 'Words' };
    const { study } = await succeed(admin, 'studyCreate', { input }, 'study { id }');
    await succeed(admin, 'studySend', study);

    const { json } = await succeed(member, 'personalDataExport', { password: PASSWORD }, 'json');
    const download = JSON.parse(json);
    expect(download).toMatchObject({
      profile: { childName: 'Bia', yearOfBirth: 2018 },
      affectedPeople: [
        { name: 'Bia', consents: [] },
        { name: 'Lia', variants: [{ readAs: 'c.339C>A' }], consents: { length: 2 } },
      ],
      studyInvitations: [{ organiser: 'Clinic', answer: null, forPeople: member.people }],
    });
    expect(download.consents[0]).toMatchObject({ aboutName: 'Lia, 2018' });

    await succeed(member, 'accountErase', { password: PASSWORD });
    const tables = ['affected_people', 'person_consents', 'study_invitations', 'invited_people'];
    expect(await Promise.all(tables.map((table) => site.count(table)))).toEqual([1, 1, 0, 0]);
  });
});

describe('consents', () => {
  test('are given and withdrawn one by one, and the record stays', async () => {
    const member = await adult();
    const id = await addPerson(member, child('Lia', 2018, { firstVariant: 'c.339C>A' }));
    await update(member, id, registerInput({ agreedToContact: false }));
    await update(member, id, { agreedToContact: true });
    await update(member, id, { country: 'PT' });
    await succeed(member, 'affectedPersonConsentWithdraw', { id, purpose: 'STUDY_CONTACT' });
    expect(await people(member, 'consents')).toEqual([{ consents: ['STUDY_REGISTER'] }]);
    await update(member, id, { agreedToContact: true });
    for (let taps = 0; taps < 2; taps++) await leaveRegister(member, id);

    expect(await people(member, 'name country firstVariant consents')).toEqual([
      { name: 'Lia', country: 'PT', firstVariant: 'c.339C>A', consents: [] },
    ]);
    expect(await historyOf(member)).toEqual([
      'STUDY_REGISTER true: Lia, 2018',
      'STUDY_CONTACT true: Lia, 2018',
      'STUDY_CONTACT false: Lia, 2018',
      'STUDY_CONTACT true: Lia, 2018',
      'STUDY_REGISTER false: Lia, 2018',
      'STUDY_CONTACT false: Lia, 2018',
    ]);
  });

  test('are not given again by a form that was open before she withdrew', async () => {
    const member = await adult();
    const id = await addPerson(member, registerInput());
    await leaveRegister(member, id);

    expect(await update(member, id, registerInput(), { expectedVersion: 1 })).toEqual([
      'EDITED_ELSEWHERE',
    ]);
  });

  test('follow a rename, and keep deleted people apart without their names', async () => {
    const member = await adult();
    const ids = [];
    for (const name of ['Lia', 'Iracema', 'Pipoca']) {
      ids.push(await addPerson(member, registerInput({ name, agreedToContact: false })));
    }
    await update(member, ids[0], { name: 'Eliana' });
    for (const id of [ids[2], ids[1]]) await succeed(member, 'affectedPersonDelete', { id });

    expect(await historyOf(member)).toEqual([
      'STUDY_REGISTER true: Eliana, 2018',
      'STUDY_REGISTER true: Person 1, whose record you deleted',
      'STUDY_REGISTER true: Person 2, whose record you deleted',
      'STUDY_REGISTER false: Person 2, whose record you deleted',
      'STUDY_REGISTER false: Person 1, whose record you deleted',
    ]);
    expect(await site.sql(`SELECT FROM consents c WHERE c::text ~ 'Iracema|Pipoca'`)).toEqual([]);
  });
});

describe('two records that look alike', () => {
  const merge = (member, id, duplicateId, more = {}) =>
    member.problems('affectedPersonMerge', {
      id,
      input: { duplicateId, birthYear: 2018, ...more },
    });

  test('are not both saved without a question, even if sent at once', async () => {
    const member = await site.signedInAs();
    const lulu = registerInput({ name: 'Lulu', birthYear: 2017, firstVariant: 'c.427G>T' });

    const outcomes = await Promise.all([create(member, lulu), create(member, lulu)]);

    expect(outcomes.flat()).toEqual(['CHILD_ALREADY_ADDED']);
    for (const twin of [child(' BIA '), child(null)]) {
      expect(await create(member, twin)).toEqual(['CHILD_ALREADY_ADDED']);
    }
    const id = await addPerson(member, child('Lia', 2017));
    expect(await update(member, id, { name: 'Lulu' })).toEqual(['CHILD_ALREADY_ADDED']);
  });

  test('are asked about until she says that they are two children', async () => {
    const member = await site.signedInAs();
    await create(member, child('Lia'));
    const [bia, lia] = await people(member, 'id mayBeSameAs');
    expect([bia.mayBeSameAs, lia.mayBeSameAs]).toEqual([[], [bia.id]]);

    await succeed(member, 'affectedPersonKeepApart', { id: lia.id });

    expect(await people(member, 'mayBeSameAs')).toEqual([{ mayBeSameAs: [] }, { mayBeSameAs: [] }]);
  });

  test.each(['kept', 'merged away'])(
    'become one on her word, the profile’s being %s',
    async (fate) => {
      const member = await addFamily(site, [{ name: 'Pipoca', firstVariant: 'c.339C>A' }]);
      const ids = (await people(member, 'id')).map(({ id }) => id);
      const [id, duplicateId] = fate === 'kept' ? ids : ids.reverse();

      expect(await merge(member, id, duplicateId)).toEqual([]);

      expect(await people(member, 'id name inProfile country firstVariant consents')).toEqual([
        {
          ...{ id, name: 'Bia', inProfile: true, country: 'BR', firstVariant: 'c.339C>A' },
          consents: ['STUDY_REGISTER', 'STUDY_CONTACT'],
        },
      ]);
      expect(await historyOf(member)).toEqual([
        'STUDY_REGISTER true: Bia, 2018',
        'STUDY_CONTACT true: Bia, 2018',
      ]);
    },
  );

  test('stay two where they disagree, or are not both children', async () => {
    const member = await addFamily(site, [
      { firstVariant: 'c.339C>A' },
      { firstVariant: 'c.427G>T' },
      { relation: 'SELF', birthYear: 1990 },
    ]);
    const [one, other, self] = member.people;

    expect(await merge(member, one, other)).toEqual(['RECORDS_DISAGREE']);
    for (const duplicateId of [one, self]) {
      expect(await merge(member, one, duplicateId)).toEqual(['duplicateId: INVALID_CHOICE']);
    }
    expect(await people(member, 'id')).toHaveLength(4);
  });
});
