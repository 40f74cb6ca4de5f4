import { DAY } from '../../platform/clock';
import {
  addFamily,
  addPerson,
  addVisit,
  createTestApp,
  PASSWORD,
  succeed,
  withoutTokens,
} from '../../testing';

const site = createTestApp();

let member, child;
beforeEach(async () => {
  member = await site.signedInAs('USER');
  [{ id: child }] = await member.call('affectedPeople', {}, 'id');
});

const EYE = '{ text logMar category }';
const diaries = (who = member) =>
  who.call(
    'diaries',
    {},
    `name nextVisit { date } visits { date notes tests rightEye ${EYE} leftEye ${EYE} }`,
  );
const problemsOf = (input) =>
  member.problems('diaryVisitCreate', { personId: child, input: { date: '2024', ...input } });

test('a visit needs only a date, keeps what she typed, and derives logMAR', async () => {
  await addVisit(member, child, {
    rightEye: '0,1 н/к',
    leftEye: 'счёт пальцев',
    tests: ['ERG', 'OCT', 'ERG'],
  });
  expect(await problemsOf({ date: '2020' })).toEqual([]);

  expect((await diaries())[0].visits).toEqual([
    { date: '2020', notes: null, tests: [], rightEye: null, leftEye: null },
    {
      ...{ date: '2024-03-15', notes: null, tests: ['OCT', 'ERG'] },
      rightEye: { text: '0,1 н/к', logMar: 1, category: null },
      leftEye: { text: 'счёт пальцев', logMar: 1.9, category: 'CF' },
    },
  ]);
  expect(await site.count('person_consents')).toBe(0);
});

test('acuityRead gives a figure or a question, in her language', async () => {
  member.headers['accept-language'] = 'ru';
  const read = (args) =>
    member.call('acuityRead', { text: '0,1', ...args }, 'logMar problem message');
  expect(await read({ notation: 'DECIMAL' })).toEqual({ logMar: 1, problem: null, message: null });
  expect(await read({ notation: 'LOGMAR' })).toMatchObject({ logMar: 0.1 });
  expect(await read()).toEqual({
    logMar: null,
    problem: 'ACUITY_NEEDS_NOTATION',
    message: expect.stringContaining('Как это'),
  });
});

test.each([
  [{ rightEye: '0.1' }, 'rightEye: ACUITY_NEEDS_NOTATION'],
  [{ notation: 'DECIMAL', rightEye: 'OS 0,1' }, 'rightEye: ACUITY_OTHER_EYE'],
  [
    { notation: 'FRACTION', rightEye: '6/60 unaided', correction: 'WITH_GLASSES' },
    'correction: GLASSES_DISAGREE',
  ],
  [
    { notation: 'FRACTION', rightEye: '6/60 sc', leftEye: '6/36 cc' },
    'correction: GLASSES_DISAGREE',
  ],
  [{ date: '2017-12-31' }, 'date: VISIT_BEFORE_BIRTH'],
  ...['2024-02-30', '2024-13', '2024--5', '24', '2999'].map((date) => [
    { date },
    'date: INVALID_VISIT_DATE',
  ]),
])('%j is refused', async (input, problem) => {
  expect(await problemsOf(input)).toEqual([problem]);
});

test('what the text says of glasses is kept', async () => {
  await addVisit(member, child, { rightEye: '0,1 без коррекции' });
  expect(await site.sql('SELECT correction FROM diary_visits')).toEqual([
    { correction: 'WITHOUT_GLASSES' },
  ]);
});

test('a change of notation reads both eyes again, and an old tab is stopped', async () => {
  const id = await addVisit(member, child, { notes: 'Tired' });
  const edit = (input) => member.problems('diaryVisitUpdate', { id, input, expectedVersion: 1 });

  expect(await edit({ notation: 'LOGMAR' })).toEqual([]);
  expect(await edit({ notes: null })).toEqual(['EDITED_ELSEWHERE']);
  expect((await diaries())[0].visits).toMatchObject([
    { notes: 'Tired', rightEye: { logMar: 0.1 }, leftEye: { logMar: 0.2 } },
  ]);
});

test.each(['USER', 'ADMIN'])('another %s can neither read nor touch it', async (role) => {
  const id = await addVisit(member, child);
  await succeed(member, 'nextVisitPlan', { personId: child, input: { date: '2026-05-01' } });
  const other = await site.signedInAs(role);

  expect((await diaries(other)).flatMap(({ visits }) => visits)).toEqual([]);
  expect((await other.fetch(`/api/diaries/${child}/next-visit.ics`)).status).toBe(404);
  for (const [name, args] of [
    ['diaryVisitCreate', { personId: child, input: { date: '2024' } }],
    ['diaryVisitUpdate', { id, input: {} }],
    ['diaryVisitDelete', { id }],
    ['nextVisitPlan', { personId: child }],
  ])
    expect(await other.problems(name, args)).toEqual(['NOT_FOUND']);
});

test('a merge keeps both diaries, and a sibling typed into the profile inherits none', async () => {
  const duplicateId = await addPerson(member, {
    relation: 'CHILD',
    name: 'Beatriz',
    birthYear: 2018,
  });
  await addVisit(member, child);
  await addVisit(member, duplicateId, { date: '2025' });
  await succeed(member, 'affectedPersonMerge', {
    id: child,
    input: { duplicateId, birthYear: 2018 },
  });
  await succeed(member, 'profileUpdate', { input: { childName: 'Caio', yearOfBirth: 2021 } });

  expect((await diaries()).map(({ name, visits }) => [name, visits.length])).toEqual([
    ['Bia', 2],
    ['Caio', 0],
  ]);
});

test('it is in her download, and goes with her account', async () => {
  await addVisit(member, child, { notes: 'Liked the stickers' });
  const { json } = await succeed(member, 'personalDataExport', { password: PASSWORD }, 'json');
  expect(JSON.parse(json).eyeDiaries[0].visits).toMatchObject([{ notes: 'Liked the stickers' }]);

  await succeed(member, 'accountErase', { password: PASSWORD });
  expect(await site.count('diary_visits')).toBe(0);
});

describe('the next visit', () => {
  const inDays = (days) => new Date(site.clock.time + days * DAY).toISOString().slice(0, 10);
  const plan = (who, personId, input) => who.problems('nextVisitPlan', { personId, input });

  test('is mailed once, a week before, with nothing about health', async () => {
    const family = await addFamily(site, [{ name: 'Lia' }]);
    const input = { date: inDays(10), wantsMail: true };
    await plan(family, family.people[0], input);
    const mailed = async () => (await site.runJob('remind of appointments'), site.takeMail());
    expect(await mailed()).toEqual([]);

    site.clock.advance(3 * DAY);
    const [mail] = await mailed();
    expect(mail.recipient).toBe(family.email);
    expect(withoutTokens(mail.subject + mail.body)).not.toMatch(/Lia|KCNV2|eye|doctor|clinic/i);
    await plan(family, family.people[0], input);
    expect(await mailed()).toEqual([]);
  });

  test('needs a day to come, and a proved address for the mail', async () => {
    expect(await plan(member, child, { date: inDays(-3) })).toEqual(['date: INVALID_NEXT_VISIT']);
    expect(await plan(member, child, { date: '2030-01' })).toEqual(['date: INVALID_NEXT_VISIT']);
    expect(await plan(member, child, { date: inDays(3), wantsMail: true })).toEqual([
      'CONFIRM_EMAIL_FIRST',
    ]);
  });

  test('is a whole day in a calendar, and names nobody', async () => {
    await plan(member, child, { date: '2030-01-5' });
    const file = await (await member.fetch(`/api/diaries/${child}/next-visit.ics`)).text();
    expect(file).toContain('DTSTART;VALUE=DATE:20300105\r\nSUMMARY:Appointment\r\n');
    expect(withoutTokens(file)).not.toContain('Bia');
  });
});
