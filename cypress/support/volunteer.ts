// An admin of the tests' own, with something in every list that she can open.
import { asAdmin, graphql, mutate, PASSWORD, readMail, setRole, signUp, succeeded } from './api';

/** For a mutation whose arguments are plain values. */
const run = (call, selection = '') =>
  graphql(`mutation { result: ${call} { userErrors { code } ${selection} } }`)
    .its('result')
    .then(succeeded);

const create = (name, type, input, selection = '') =>
  mutate(name, type, input, selection).then(succeeded);

function secureAccount(email) {
  run('emailCodeSend');
  readMail(email, /^\d{6}$/).then((code) => run(`emailCodeVerify(code: "${code}")`));
  const factor = { name: 'Телефон', password: PASSWORD };
  create('totpEnrol', 'NewFactorInput', factor, 'enrolment { id secret }').then(({ enrolment }) =>
    cy
      .task('totp', { secret: enrolment.secret })
      .then((code) => run(`totpEnrolVerify(id: "${enrolment.id}", code: "${code}")`)),
  );
}

function inviteToStudy() {
  // Born in the same year as the child in her profile, so she is asked if they are one.
  create('affectedPersonCreate', 'AffectedPersonInput', {
    ...{ relation: 'CHILD', name: 'Саша', birthYear: 2019, country: 'NZ' },
    ...{ geneticallyConfirmed: 'YES', firstVariant: 'c.339C>A', secondVariant: 'c.8_11del' },
    ...{ agreedToRegister: true, agreedToContact: true },
  });
  const words = { title: 'A study of the tests', body: 'Two visits in the year.' };
  const study = { organiser: 'Тестовая клиника', countries: ['NZ'], ...words };
  create('studyCreate', 'StudyInput', study, 'study { id }').then(({ study: { id } }) => {
    run(`studySend(id: "${id}")`);
  });
  graphql('{ invitations: studyInvitations { id } }').then(({ invitations: [{ id }] }) =>
    run(`studyInvitationAnswer(id: "${id}", answer: INTERESTED)`),
  );
}

function fillLists(email) {
  const message = `Здравствуйте! ${'Длинноесловобезпробелов'.repeat(4)}`;
  create('contactMessageSend', 'ContactMessageInput', {
    ...{ name: 'Анна', email, topic: 'GENERAL', message },
  });
  const table = '| Day | Plan |\\n| --- | --- |\\n| Saturday | Meeting one another in the park |';
  run(`contentEntryCreate(kind: NEWS, input: {
    title: "News of the month", body: "The guide is ready.\\n\\n${table}", place: "Online",
    startsAt: "2030-05-01T18:00Z", published: true })`);
  run('inviteeLinkCreate(input: { name: "Мария Тестова", language: "ru" })');
  run('partnerKeyCreate(name: "Тестовый институт")');
  for (const content of ['Есть ли лечение?', 'Кто выиграл вчерашний футбольный матч?'])
    cy.request('POST', '/api/chat', { lang: 'ru', messages: [{ role: 'user', content }] });
}

/** Yields her id and her session's cookie. */
export function makeVolunteer() {
  // Somebody else for the list of users.
  signUp();
  const email = `volunteer.whose.long.address.${Date.now()}@families.example.org`;
  return signUp({ email }).then(({ id }) => {
    asAdmin(() => setRole(id, 'ADMIN'));
    secureAccount(email);
    inviteToStudy();
    fillLists(email);
    return cy.getCookie('session').then(({ value }) => ({ id, session: value }));
  });
}
