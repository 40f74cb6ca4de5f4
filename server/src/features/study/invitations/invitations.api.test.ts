import { addFamily, createTestApp, leaveRegister, succeed } from '../../../testing';

const site = createTestApp();

const STUDY = {
  organiser: 'Eye Clinic',
  title: 'Retina study',
  body: 'Two visits a year',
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

test('a family never reads an outdated translation, and the admin is told how many lack one', async () => {
  const member = await addFamily(site, [{}], { language: 'pt' });
  const pt = { title: 'Estudo da retina', body: 'Duas visitas por ano' };
  const id = await addStudy({ ...STUDY.ru, originalLanguage: 'ru', ru: null, pt });
  await send(id);
  await addFamily(site, [{}], { language: 'pt' });
  async function afterEditing(input) {
    await succeed(admin, 'studyUpdate', { id, input });
    const [{ text }] = await member.call('studyInvitations', {}, 'text { language body }');
    return { ...text, lacking: (await audience()).withoutTranslation };
  }

  expect(await afterEditing({ bornTo: 2020 })).toEqual({
    language: 'pt',
    body: pt.body,
    lacking: 0,
  });
  expect(await afterEditing({ body: 'Три визита' })).toEqual({
    language: 'ru',
    body: 'Три визита',
    lacking: 1,
  });
  expect(await afterEditing({ pt: { body: 'Três visitas' } })).toEqual({
    language: 'pt',
    body: 'Três visitas',
    lacking: 0,
  });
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
  await leaveRegister(leaves, leaves.people[0]);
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

describe('a yes', () => {
  const BORN_2015 = { bornFrom: 2015, bornTo: 2015 };
  async function agreeingFamily(people) {
    const member = await addFamily(site, people);
    const id = await addStudy(BORN_2015);
    await send(id);
    await answer(member, 'INTERESTED');
    return { member, id };
  }

  test.each([
    ['leaves the register', leaveRegister],
    ['is deleted', (member, id) => succeed(member, 'affectedPersonDelete', { id })],
  ])('ends when the only child who matched %s, though a sibling stays', async (_, remove) => {
    const { member, id } = await agreeingFamily([{ birthYear: 2015 }, { birthYear: 2021 }]);

    await remove(member, member.people[0]);

    expect([await interested(id), await member.call('studyInvitations', {}, 'id')]).toEqual([
      [],
      [],
    ]);
    expect((await member.call('consents', {}, 'purpose granted aboutName'))[0]).toEqual({
      purpose: 'STUDY_INTRODUCTION',
      granted: false,
      aboutName: 'Retina study (Eye Clinic)',
    });
  });

  test('lasts while a twin who matched stays, even if the criteria change', async () => {
    const { member, id } = await agreeingFamily([{ birthYear: 2015 }, { birthYear: 2015 }]);
    await succeed(admin, 'studyUpdate', { id, input: { ...STUDY, bornFrom: 2020, bornTo: null } });

    await leaveRegister(member, member.people[0]);
    expect(await interested(id)).toEqual([member.email]);

    await leaveRegister(member, member.people[1]);
    expect(await interested(id)).toEqual([]);
  });

  test('follows a child whose two records are merged', async () => {
    const { member, id } = await agreeingFamily([{ birthYear: 2015 }, { birthYear: 2016 }]);
    const [duplicateId, kept] = member.people;
    const input = { duplicateId, birthYear: 2015 };

    await succeed(member, 'affectedPersonMerge', { id: kept, input });
    expect(await interested(id)).toEqual([member.email]);

    await leaveRegister(member, kept);
    expect(await interested(id)).toEqual([]);
  });

  test('is in her history under the name that she read, after the study has gone', async () => {
    const { member, id } = await agreeingFamily([{ birthYear: 2015 }]);
    const title = 'Another name';
    await succeed(admin, 'studyUpdate', { id, input: { ...STUDY, title } });
    await succeed(admin, 'studyDelete', { id });

    const [{ aboutName }] = await member.call('consents', {}, 'aboutName');
    expect(aboutName).toBe('Retina study (Eye Clinic)');
  });
});

describe('mail that has not left yet', () => {
  beforeEach(async () => {
    // As when the mail server is down: each mail waits for a retry that is not yet due.
    await site.sql(`
      CREATE FUNCTION delay_mail() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN NEW.next_attempt_at := NEW.expires_at; RETURN NEW; END'`);
    await site.sql(
      'CREATE TRIGGER delay BEFORE INSERT ON outbox FOR EACH ROW EXECUTE FUNCTION delay_mail()',
    );
    site.afterTest(async () => {
      await site.sql('DROP FUNCTION delay_mail CASCADE');
      await site.sql('DELETE FROM outbox');
    });
  });
  const waiting = async (id) =>
    (await site.sql('SELECT recipient FROM outbox WHERE mailing_id = $1', id)).map(
      ({ recipient }) => recipient,
    );

  test('goes with the consent of the child that it is for, and not with the newsletter', async () => {
    const people = [{ birthYear: 2015 }, { birthYear: 2021 }];
    const member = await addFamily(site, people);
    await succeed(member, 'profileUpdate', { input: { receiveNewsletter: true } });
    const [forElder, forAny] = [await addStudy({ bornTo: 2015 }), await addStudy()];
    for (const id of [forElder, forAny]) await send(id);

    const args = { id: member.people[0], purpose: 'STUDY_CONTACT' };
    await succeed(member, 'affectedPersonConsentWithdraw', args);
    await succeed(member, 'profileUpdate', { input: { receiveNewsletter: false } });

    expect([await waiting(forElder), await waiting(forAny)]).toEqual([[], [member.email]]);
  });

  test('is recalled when its study is closed or deleted, and queued again if it reopens', async () => {
    const [stays, stops] = [await addFamily(site), await addFamily(site)];
    const [id, other] = [await addStudy(), await addStudy()];
    for (const study of [id, other]) await send(study);

    await succeed(admin, 'studyClose', { id, closed: true });
    expect([await waiting(id), (await waiting(other)).length]).toEqual([[], 2]);

    const args = { id: stops.people[0], purpose: 'STUDY_CONTACT' };
    await succeed(stops, 'affectedPersonConsentWithdraw', args);
    for (let taps = 0; taps < 2; taps++) await succeed(admin, 'studyClose', { id, closed: false });
    await succeed(admin, 'studyDelete', { id: other });
    expect([await waiting(id), await waiting(other)]).toEqual([[stays.email], []]);
  });
});

test.each([
  [{ body: null }, 'body: REQUIRED'],
  [{ pt: { title: 'Só o nome' } }, 'pt.body: REQUIRED'],
  [{ bornFrom: 2020, bornTo: 2010 }, 'bornTo: YEARS_REVERSED'],
  [{ countries: ['BR', 'XX'] }, 'countries: INVALID_CHOICE'],
  [{ url: 'javascript:alert(1)' }, 'url: INVALID_URL'],
])('a study with %j is refused', async (changes, problem) => {
  expect(await admin.problems('studyCreate', { input: { ...STUDY, ...changes } })).toEqual([
    problem,
  ]);
});
