import { addFamily, createTestApp, registerInput, succeed } from '../../../testing';

const site = createTestApp();

const STUDY = {
  organiser: 'Eye Clinic',
  en: { title: 'Retina study', body: 'Two visits a year' },
  ru: { title: 'Исследование сетчатки', body: 'Два визита в год' },
};

let admin;
beforeEach(async () => {
  admin = await site.signedInAs('ADMIN');
});

async function addStudy(changes = {}) {
  const input = { ...STUDY, ...changes };
  return (await succeed(admin, 'studyCreate', { input }, 'study { id }')).study.id;
}
const send = async (id) => (await succeed(admin, 'studySend', { id }, 'invited')).invited;
async function audience() {
  const counts = 'toInvite withoutTranslation unconfirmed invited interested declined';
  return (await admin.call('studies', {}, `nodes { audience { ${counts} } }`)).nodes[0].audience;
}
const interested = async (id) =>
  (await admin.call('studyInterest', { id }, 'nodes { family { email } }')).nodes.map(
    ({ family }) => family.email,
  );
async function answer(member, choice, readVersion = 1) {
  const [{ id }] = await member.call('studyInvitations', {}, 'id');
  return member.problems('studyInvitationAnswer', { id, answer: choice, readVersion });
}

test('a family is invited once, if one consenting person meets every criterion', async () => {
  const matching = await addFamily(site, [{}, { birthYear: 2015 }], { language: 'pt' });
  await addFamily(site, [{}], { confirmed: false });
  await addFamily(site, [{ agreedToContact: false }, { country: 'RU' }]);
  await addFamily(site, [
    { birthYear: 2014 },
    { birthYear: 2019 },
    { geneticallyConfirmed: 'UNSURE' },
  ]);
  await site.takeMail();
  const id = await addStudy({
    countries: ['BR', 'pt'],
    bornFrom: 2015,
    bornTo: 2018,
    confirmedOnly: true,
  });

  expect(await audience()).toMatchObject({ toInvite: 1, withoutTranslation: 1, unconfirmed: 1 });
  expect([await send(id), await send(id)]).toEqual([1, 0]);
  expect((await site.takeMail()).map(({ recipient }) => recipient)).toEqual([matching.email]);
  expect(await audience()).toMatchObject({ toInvite: 0, invited: 1 });
});

test('the mail is in her language and names nothing; the invitation is on the site', async () => {
  const member = await addFamily(site, [{}], { language: 'ru' });
  await site.takeMail();
  await send(await addStudy());

  const [{ subject, body }] = await site.takeMail();
  expect(subject).toBe('Вам пришло приглашение');
  expect(body).toContain('/ru/invitations');
  expect(body).not.toMatch(/KCNV2|сетчат|исследован|Clinic/i);
  expect(await member.call('studyInvitations', {}, 'text { title }')).toEqual([
    { text: { title: STUDY.ru.title } },
  ]);
});

test('admins see only who said yes, and no longer once she takes it back or withdraws', async () => {
  const [yes, leaves, no] = [await addFamily(site), await addFamily(site), await addFamily(site)];
  await addFamily(site);
  const id = await addStudy();
  await send(id);
  for (const member of [yes, leaves]) await answer(member, 'INTERESTED');
  await answer(no, 'DECLINED');

  expect((await interested(id)).sort()).toEqual([yes.email, leaves.email].sort());
  expect(await audience()).toMatchObject({ invited: 4, interested: 2, declined: 1 });

  await answer(yes, 'DECLINED');
  await succeed(leaves, 'registerEntryWithdraw', { id: leaves.entries[0] });
  expect(await interested(id)).toEqual([]);
  expect(await leaves.call('studyInvitations', {}, 'id')).toEqual([]);
  const records = await site.sql(
    `SELECT granted FROM consents WHERE purpose = 'STUDY_INTRODUCTION' ORDER BY position`,
  );
  expect(records.map(({ granted }) => granted)).toEqual([true, true, false, false]);
  expect(await site.sql('SELECT action FROM audit_entries')).toContainEqual({
    action: 'STUDY_ANSWERS_READ',
  });
});

test('a yes holds only for the text and the organiser that she read, while it is open', async () => {
  const member = await addFamily(site);
  const id = await addStudy();
  await send(id);
  const update = (changes) =>
    admin.problems('studyUpdate', { id, input: { ...STUDY, ...changes } });

  expect(await update({ organiser: 'A company' })).toEqual(['organiser: ORGANISER_FIXED']);
  expect(await update({ url: 'https://example.org/' })).toEqual([]);
  expect(await answer(member, 'INTERESTED')).toEqual(['INVITATION_CHANGED']);

  await succeed(admin, 'studyClose', { id, closed: true });
  expect(await answer(member, 'INTERESTED', 2)).toEqual(['STUDY_CLOSED']);
  expect(await admin.problems('studySend', { id })).toEqual(['STUDY_CLOSED']);
});

test('nobody answers for another family', async () => {
  const member = await addFamily(site);
  await send(await addStudy());
  const [{ id }] = await member.call('studyInvitations', {}, 'id');

  expect(await admin.problems('studyInvitationAnswer', { id, answer: 'INTERESTED' })).toEqual([
    'NOT_FOUND',
  ]);
});

test('an invitation’s mail that is still waiting goes when the consent does', async () => {
  const member = await addFamily(site);
  await site.takeMail();
  await site.sql(
    `INSERT INTO outbox (recipient, subject, body, attempts, created_at, expires_at)
     SELECT $1, unnest($2::text[]), '', 9, now(), now()`,
    member.email,
    ['You have a new invitation', 'Another mail'],
  );

  const input = registerInput({ agreedToContact: false });
  await succeed(member, 'registerEntryUpdate', { id: member.entries[0], input });
  expect(await site.sql('DELETE FROM outbox RETURNING subject')).toEqual([
    [{ subject: 'Another mail' }],
    1,
  ]);
});

test.each([
  [{ en: null, ru: null }, 'INVITATION_REQUIRED'],
  [{ pt: { title: 'Só o nome' } }, 'pt.body: REQUIRED'],
  [{ bornFrom: 2020, bornTo: 2010 }, 'bornTo: YEARS_REVERSED'],
  [{ countries: ['BR', 'XX'] }, 'countries: INVALID_CHOICE'],
  [{ url: 'javascript:alert(1)' }, 'url: INVALID_URL'],
])('a study with %j is refused', async (changes, problem) => {
  expect(await admin.problems('studyCreate', { input: { ...STUDY, ...changes } })).toEqual([
    problem,
  ]);
});
