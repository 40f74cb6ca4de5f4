import { asAdmin, logIn, PASSWORD, readMail, setRole, signUp, uniqueEmail } from '../support/api';
import {
  byId,
  click,
  expectAccessible,
  expectPath,
  expectToast,
  fill,
  get,
  open,
} from '../support/page';

function logInWith(email, password = PASSWORD) {
  cy.clearCookies();
  open('/en/login');
  fill({ email, password });
  click('submit');
}

describe('account security', () => {
  it('resets a forgotten password through a link that survives being opened', () => {
    signUp().then(({ email }) => {
      cy.clearCookies();
      open('/en/login');
      click('forgot-password');
      get('forgot-form');
      fill({ email });
      click('submit');
      get('sent').should('be.visible');

      readMail(email, /http\S+reset-password\S+/).then((link) => {
        cy.request(link); // As a mail scanner would.
        open(link);
      });
      fill({ password: 'a newer password', confirmPassword: 'a newer password' });
      click('submit');
      expectPath('/en/login');
      expectToast('success', 'reset.done.title');
      logInWith(email, 'a newer password');
      expectPath('/en/members');
    });
  });

  it('confirms an address with a mailed code', () => {
    signUp().then(({ email }) => {
      open('/ru/dashboard');
      click('to-verify-email');
      click('send-code');
      expectToast('success', 'verify.sent', 'ru');
      fill({ code: '12345' });
      click('submit');
      expectToast('error', 'error.INVALID_CODE', 'ru');
      readMail(email, /^\d{6}$/).then((code) => fill({ code }));
      click('submit');
      expectToast('success', 'verify.success', 'ru');
      expectPath('/ru/dashboard');
      get('to-verify-email').should('not.exist');
    });
  });

  it('corrects a mistyped address, which outlasts a reload', () => {
    const email = uniqueEmail();
    signUp();
    open('/en/verify-email');
    click('correct-email');
    fill({ email, password: PASSWORD });
    expectAccessible();
    click('submit');
    get('code-form');
    open('/en/verify-email');
    cy.get('main').should('contain', email);
    readMail(email, /^\d{6}$/).then((code) => fill({ code }));
    click('submit');
    expectPath('/en/dashboard');
    logInWith(email);
    expectPath('/en/members');
  });

  it('adds an authenticator app, logs in with it and with a recovery code, and removes it', () => {
    signUp().then(({ email }) => {
      open('/en/dashboard');
      click('tab-settings');
      click('add-totp');
      fill({ name: 'Phone', password: PASSWORD });
      click('submit');

      get('totp-secret').then(([shown]) => {
        const secret = shown.textContent.replaceAll(' ', '');
        cy.task('totp', { secret }).then((code) => fill({ code }));
        expectAccessible();
        click('submit');

        get('recovery-codes').then(([codes]) => {
          logInWith(email);
          get('code-form');
          cy.reload();
          get('code-form');
          cy.request('/en/members').its('redirects.0').should('contain', '/en/login');
          // A code works once, so this is the one that the app would show next.
          cy.task('totp', { secret, ahead: 30_000 }).then((code) => fill({ code }));
          click('submit');
          expectPath('/en/members');

          logInWith(email);
          fill({ code: codes.textContent.split('\n')[0].toUpperCase() });
          click('submit');
          expectPath('/en/members');
        });
      });

      open('/en/dashboard?tab=settings');
      get('AAL2');
      get('second-factors').should('contain', '9 codes left').find(byId('delete')).click();
      fill({ password: PASSWORD });
      click('submit');
      expectToast('success', 'factors.removed');
      get('AAL1');
    });
  });

  it('lists her sessions, and ends the others', () => {
    signUp().then(({ email }) => {
      cy.clearCookies();
      logIn(email);
    });
    open('/en/dashboard?tab=settings');
    get('sessions').find(byId('row')).should('have.length', 2);
    expectAccessible();
    click('end-session');
    get('sessions').find(byId('row')).should('have.length', 1);
  });

  it('follows a logout made elsewhere, with no reload', () => {
    signUp();
    open('/en/members');
    get('article');
    cy.request('POST', '/graphql', { query: 'mutation { logOut { userErrors { code } } }' });
    expectPath('/en/login');
    get('nav-login');
  });

  it('turns a demoted admin out of an open admin page', () => {
    signUp().then(({ id }) => {
      asAdmin(() => setRole(id, 'ADMIN'));
      open('/en/admin/mutations');
      get('row');
      setRole(id, 'MODERATOR');
    });
    expectPath('/en/dashboard');
    expectToast('error', 'access.denied.body');
  });
});
