import { changeMinds } from './families';
import { act } from './steps';

const en = { title: 'Two visits a year', body: 'We would like to meet you twice a year.' };
const ru = { title: 'Два визита в год', body: 'Мы хотели бы видеть вас дважды в год.' };
const pt = { title: 'Duas visitas por ano', body: 'Gostaríamos de ver você duas vezes por ano.' };
const inRussian = { ...ru, originalLanguage: 'ru' };

async function answer(member, organiser, ...answers) {
  const invitations = await member.call('studyInvitations', {}, 'id organiser');
  const { id } = invitations.find((invitation) => invitation.organiser === organiser);
  for (const answer of answers) await act(member, 'studyInvitationAnswer', { id, answer });
}

export async function runStudies(life) {
  const { admin, families, ids, secrets } = life;
  async function draft(input) {
    const { study } = await act(admin, 'studyCreate', { input }, 'study { id }');
    return (ids[`study of ${input.organiser}`] = study.id);
  }
  async function send(input) {
    const id = await draft(input);
    await act(admin, 'studySend', { id });
    return id;
  }

  await send({ organiser: 'A clinic', url: 'https://example.org/study', ...en, ru });
  for (const name of ['same-name', 'twins', 'withdrawn', 'partly-withdrawn', 'erased']) {
    await answer(families[name], 'A clinic', 'INTERESTED');
  }
  await answer(families['other-names'], 'A clinic', 'DECLINED');
  await answer(families.adult, 'A clinic', 'INTERESTED', 'DECLINED');

  const closed = await send({
    organiser: 'Институт',
    ...inRussian,
    countries: ['RU'],
    confirmedOnly: true,
  });
  await answer(families.adult, 'Институт', 'INTERESTED');
  await act(admin, 'studyClose', { id: closed, closed: true });

  const input = { organiser: 'A university', ...en, ru, pt, bornFrom: 2014, bornTo: 2020 };
  const edited = await send(input);
  await answer(families['unnamed-twins'], 'A university', 'INTERESTED');
  const corrected = { title: 'Two short visits a year', ru: { stillHolds: true } };
  await act(admin, 'studyUpdate', { id: edited, input: corrected });

  const deleted = await send({ organiser: 'A company', ...en, countries: ['GB'] });
  await answer(families['register-only'], 'A company', 'INTERESTED');
  await act(admin, 'studyDelete', { id: deleted });

  await draft({ organiser: 'Um hospital', ...inRussian, pt });

  await act(admin, 'registerSnapshotTake');
  await changeMinds(life);

  const keyFor = async (name) => (await act(admin, 'partnerKeyCreate', { name }, 'key')).key;
  secrets.partnerKey = await keyFor('A partner');
  secrets.revokedKey = await keyFor('A former partner');
  const { nodes } = await admin.call('partnerKeys', {}, 'nodes { id }');
  await act(admin, 'partnerKeyRevoke', { id: nodes[0].id });
}
