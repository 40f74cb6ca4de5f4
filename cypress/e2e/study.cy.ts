import {
  asAdmin,
  logInAsAdmin,
  mutate,
  PASSWORD,
  readMail,
  signUp,
  uniqueEmail,
} from '../support/api';
import {
  byId,
  click,
  expectAccessible,
  expectPath,
  expectToast,
  fill,
  get,
  messages,
  open,
  row,
} from '../support/page';
import { answer } from '../support/report';

const inStudy = (id) => cy.contains(byId('study'), 'A test study').find(byId(id));

it('takes a family from Express Interest to an answered invitation, and on to erasure', () => {
  signUp().then(({ email }) => {
    open('/en/members');
    click('express-interest');
    expectPath('/en/study-register');
    get('not-enrolment').should('be.visible');

    // The child whom she named at sign-up is there already.
    click('change-register');
    fill({ name: 'Bia', country: 'IS' });
    fill({ geneticallyConfirmed: 'YES', report: '339 C>A' });
    answer(['ONE_COPY']);
    fill({ agreedToRegister: true, agreedToContact: true });
    expectAccessible();
    click('submit');
    expectToast('success', 'person.register.joined');
    get('variants').should('contain', 'c.339C>A');
    expectAccessible();

    click('to-verify-email');
    click('send-code');
    readMail(email, /\b\d{6}\b/).then((code) => fill({ code }));
    click('submit');
    expectPath('/en/dashboard');

    asAdmin(() => {
      open('/en/admin');
      click('to-adminRegister');
      row(email).should('contain', 'c.339C>A').and('not.contain', 'Bia');
      get('chart').first().should('contain', 'Iceland');
      expectAccessible();

      open('/en/admin/studies');
      click('add');
      fill({ organiser: 'A test clinic', 'countries[0]': 'IS' });
      fill({ title: 'A test study', body: 'Two visits a year.' });
      expectAccessible();
      click('submit');
      expectToast('success', 'studies.saved');
      inStudy('send').click();
      get('confirm').should('contain', '1');
      click('confirm-yes');
      inStudy('count-invited').should('have.text', '1');
      expectAccessible();
    });

    readMail(email, /\/en\/invitations/).then((path) => open(path));
    get('invitation').should('contain', 'Two visits a year.');
    click('interested');
    click('confirm-yes');
    get('invitation').should('have.attr', 'data-answer', 'INTERESTED');
    expectAccessible();

    asAdmin(() => {
      open('/en/admin/studies');
      inStudy('show-interest').click();
      row(email).should('be.visible');
    });

    open('/en/study-register');
    click('change-register');
    click('confirm-yes');
    expectToast('success', 'person.register.left');
    get('register').should('have.text', messages.en['person.register.out']);
    get('variants').should('contain', 'c.339C>A');
    get('to-invitations').should('not.exist');

    open('/en/dashboard?tab=data');
    // Two at sign-up; then the register, contact and this study, each given and withdrawn.
    get('consents').find(byId('row')).should('have.length', 8);
    get('about').should('contain', 'Bia, 2019').and('contain', 'A test study (A test clinic)');
    expectAccessible();
    click('download-data');
    fill({ password: PASSWORD });
    click('submit');
    cy.readFile(`${Cypress.config('downloadsFolder')}/my-data.json`)
      .its('account.email')
      .should('eq', email);

    click('erase-account');
    fill({ password: PASSWORD });
    click('submit');
    expectPath('/en');
    get('nav-login');
    mutate('logIn', 'LogInInput', { email, password: PASSWORD })
      .its('userErrors.0.code')
      .should('eq', 'INVALID_CREDENTIALS');
    asAdmin(() => {
      open('/en/admin/audit');
      fill({ action: 'ACCOUNT_ERASED' });
      get('row').first().should('contain', messages.en['audit.erased']).and('not.contain', email);
    });
  });
});

it('leads a visitor to the register through the login page', () => {
  signUp().then(({ email }) => {
    cy.clearCookies();
    open('/ru/study-register');
    expectPath('/ru/login');
    fill({ email, password: PASSWORD });
    click('submit');
    expectPath('/ru/study-register');
  });
});

it('leads a newcomer to the register through sign-up', () => {
  open('/pt/study-register');
  click('to-signup');
  expectPath('/pt/signup');
  fill({ title: 'MS', forename: 'Test', surname: 'Parent', childName: 'Kid', yearOfBirth: '2019' });
  fill({ country: 'BR', city: 'Recife', email: uniqueEmail() });
  fill({ password: PASSWORD, confirmPassword: PASSWORD });
  fill({ agreedToTerms: true, agreedToDisclaimer: true });
  click('submit');
  expectPath('/pt/study-register');
});

it('gives a partner a key, and revokes it', () => {
  const errorsFor = (key) =>
    cy
      .request({
        method: 'POST',
        url: '/graphql',
        headers: { authorization: `Bearer ${key}` },
        body: { query: '{ registerCounts { families } }' },
        failOnStatusCode: false,
      })
      .then(({ body }) => (body.errors ?? []).map(({ extensions }) => extensions.code));

  logInAsAdmin();
  open('/en/admin/partners');
  click('add');
  fill({ name: 'A test institute' });
  click('submit');
  get('key')
    .invoke('text')
    .then((key) => {
      click('done');
      row('A test institute').should('contain', key.slice(-4)).and('not.contain', key);
      expectAccessible();
      cy.clearCookies();
      errorsFor(key).should('deep.equal', []);

      logInAsAdmin();
      open('/en/admin/partners');
      click('revoke');
      click('confirm-yes');
      expectToast('success', 'partners.revoked');
      cy.clearCookies();
      errorsFor(key).should('deep.equal', ['UNAUTHENTICATED']);
    });
});
