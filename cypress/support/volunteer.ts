// An admin of the tests' own, with something in every list that she can open.
import {
  addAuthenticatorApp,
  addCard,
  asAdmin,
  confirmEmail,
  graphql,
  mutate,
  run,
  setRole,
  signUp,
  succeeded,
} from './api';

const create = (name, type, input, selection = '') =>
  mutate(name, type, input, selection).then(succeeded);

function inviteToStudy() {
  // Born in the same year as the child in her profile, so she is asked if they are one.
  create('affectedPersonCreate', 'AffectedPersonInput', {
    ...{ relation: 'CHILD', name: 'Саша', birthYear: 2019, country: 'NZ' },
    ...{ geneticallyConfirmed: 'YES', firstVariant: 'c.339C>A', secondVariant: 'c.8_11del' },
    ...{ agreedToRegister: true, agreedToContact: true },
  });
  const words = { title: 'A study of the tests', body: 'Two visits in the year.' };
  const study = {
    organiser: 'Тестовая клиника',
    countries: ['NZ'],
    asksForDiaries: true,
    ...words,
  };
  create('studyCreate', 'StudyInput', study, 'study { id }').then(({ study: { id } }) => {
    run(`studySend(id: "${id}")`);
  });
  graphql('{ invitations: studyInvitations { id } }').then(({ invitations: [{ id }] }) =>
    run(`studyInvitationAnswer(id: "${id}", answer: INTERESTED)`),
  );
}

function keepDiary() {
  graphql('{ diaries { id } invitations: studyInvitations { id diaries { personId } } }').then(
    ({ diaries: [{ id }], invitations: [invitation] }) => {
      const eyes = [
        'notation: DECIMAL, rightEye: "0,2", leftEye: "0,1"',
        'notation: DECIMAL, rightEye: "0,15", leftEye: "счёт пальцев у лица"',
      ];
      eyes.forEach((read, at) =>
        run(
          `diaryVisitCreate(personId: "${id}", input: { date: "${2022 + 2 * at}-03-01", ${read}, photophobia: YES, tests: [ERG, AUTOFLUORESCENCE], correction: WITH_GLASSES })`,
        ),
      );
      run(`nextVisitPlan(personId: "${id}", input: { date: "2099-01-01" })`);
      run(
        `diaryShare(invitationId: "${invitation.id}", personId: "${invitation.diaries[0].personId}", shares: true)`,
      );
    },
  );
  // An adult, whose record can be handed over.
  create('affectedPersonCreate', 'AffectedPersonInput', {
    relation: 'CHILD',
    name: 'Лёша',
    birthYear: 2004,
  });
}

/** She talks with one family, has reported another, and could meet a third. */
function meetFamilies() {
  cy.getCookie('session').then(({ value }) =>
    addCard('Волонтёр').then((cardId) => {
      const others = [];
      cy.clearCookie('session');
      for (const name of ['Собеседница', 'Продавец', 'Незнакомка']) {
        signUp().then(({ email }) => confirmEmail(email));
        addCard(name).then((id) => others.push(id));
        if (name !== 'Незнакомка')
          run(`conversationRequest(cardId: "${cardId}", note: "Здравствуйте!")`);
        cy.clearCookie('session');
      }
      cy.setCookie('session', value, { httpOnly: true });
      cy.then(() => {
        run(`conversationRequest(cardId: "${others[0]}", note: "${'Длинноеслово'.repeat(5)}")`);
        run(`cardReport(cardId: "${others[1]}", reason: "Продаёт лекарство")`);
      });
    }),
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
  create('resourceCreate', 'ResourceInput', {
    title: 'A leaflet',
    description: 'For schools.',
    category: 'SUPPORT',
  });
  run('inviteeLinkCreate(input: { name: "Мария Тестова", language: "ru" })');
  run('watchCheck');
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
    confirmEmail(email);
    addAuthenticatorApp();
    inviteToStudy();
    keepDiary();
    meetFamilies();
    fillLists(email);
    return cy.getCookie('session').then(({ value }) => ({ id, session: value }));
  });
}
