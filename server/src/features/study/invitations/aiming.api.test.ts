import { addFamily, addVariant, addVisit, createTestApp, succeed } from '../../../testing';

const site = createTestApp();

let admin, families;
beforeEach(async () => {
  admin = await site.signedInAs('ADMIN');
  families = [];
  for (const [person, ...visits] of [
    [
      { birthYear: 2020, agreedToAcuity: true, firstVariant: 'c.339C>A' },
      { date: '2022', leftEye: '0,5' },
      { leftEye: '0,1' },
      { date: '2025', rightEye: null, leftEye: null },
    ],
    [
      { birthYear: 2012, agreedToAcuity: true, country: 'RU' },
      { rightEye: 'LP', leftEye: '0,5' },
    ],
    [{ birthYear: 2012, geneticallyConfirmed: 'NO' }, { leftEye: '0,1' }],
    [{ birthYear: 2010, agreedToAcuity: true }],
  ]) {
    const family = await addFamily(site, [person]);
    for (const visit of visits) await addVisit(family, family.people[0], visit);
    families.push(family);
  }
});

const STUDY = { title: 'A study', body: 'Please join.', organiser: 'Eye Institute' };
async function invited(criteria) {
  const { study } = await succeed(
    admin,
    'studyCreate',
    { input: { ...STUDY, ...criteria } },
    'study { id }',
  );
  await succeed(admin, 'studySend', { id: study.id });
  const rows = await site.sql(
    'SELECT account_id FROM study_invitations WHERE study_id = $1',
    study.id,
  );
  return rows.map((row) => families.findIndex(({ id }) => id === row.account_id)).sort();
}

test('by age, and by the better eye’s latest acuity among those who agreed to that', async () => {
  expect(await invited({ ageFrom: 6, ageTo: 14 })).toEqual([0, 1, 2]);
  expect(await invited({ ageFrom: 14, confirmedOnly: true })).toEqual([1, 3]);
  expect(await invited({ acuityFrom: 1 })).toEqual([0]);
  expect(await invited({ acuityTo: 1 })).toEqual([1]);
});

test('the consent ends with the one to contact, and does not return with it', async () => {
  const [family] = families;
  const [id] = family.people;
  await succeed(family, 'affectedPersonConsentWithdraw', { id, purpose: 'STUDY_CONTACT' });
  await succeed(family, 'affectedPersonUpdate', { id, input: { agreedToContact: true } });
  expect(await invited({ acuityFrom: 1 })).toEqual([]);
});

test('no range is narrow enough to read a diary by', async () => {
  const problems = (criteria) =>
    admin.problems('studyCreate', { input: { ...STUDY, ...criteria } });
  expect(await problems({ acuityFrom: 0.98 })).toEqual(['acuityFrom: INVALID_CHOICE']);
  expect(await problems({ acuityFrom: 1, acuityTo: 1 })).toEqual(['acuityTo: RANGE_REVERSED']);
});

test.each([
  [{ country: 'ru' }, [2012]],
  [{ ageFrom: 14, ageTo: 15, geneticallyConfirmed: 'NO' }, [2012]],
  [{ variant: '339c>a', agreedToContact: true }, [2020]],
  [{ variant: 'NM_133497.4:c.339C>A' }, [2020]],
  [{ variant: 'C113X' }, [2020]],
  [{ variant: '%' }, []],
  [{ agreedToContact: false }, []],
])('the register is filtered by %j', async (filter, years) => {
  await addVariant(admin);
  const { nodes, totalCount } = await admin.call(
    'registeredPeople',
    { filter },
    'totalCount nodes { birthYear }',
  );
  expect([nodes.map(({ birthYear }) => birthYear), totalCount]).toEqual([years, years.length]);
});
