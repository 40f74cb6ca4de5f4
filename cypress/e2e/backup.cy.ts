import { asAdmin, graphql, mutate, PASSWORD, setRole, signUp } from '../support/api';
import { click, expectAccessible, expectToast, fill, get, open } from '../support/page';

function addAuthenticatorApp() {
  const input = { name: 'Phone', password: PASSWORD };
  const verify = `mutation ($id: ID!, $code: String!) {
    totpEnrolVerify(id: $id, code: $code) { recoveryCodes }
  }`;
  mutate('totpEnrol', 'NewFactorInput', input, 'enrolment { id secret }')
    .its('enrolment')
    .then(({ id, secret }) =>
      cy.task('totp', { secret }).then((code) => graphql(verify, { id, code })),
    );
}

it('gives an encrypted backup to an admin, once she has a second factor', () => {
  signUp().then(({ id }) => {
    asAdmin(() => setRole(id, 'ADMIN'));
    open('/en/admin/backup');
    get('to-second-factors').should('be.visible');

    addAuthenticatorApp();
    open('/en/admin/backup');
    const passphrase = 'tram violin apple north';
    fill({ passphrase, confirmPassphrase: passphrase, password: 'a guess' });
    click('submit');
    expectToast('error', 'error.WRONG_PASSWORD');
    expectAccessible();
    fill({ password: PASSWORD });
    click('submit');

    get('save-again')
      .invoke('attr', 'download')
      .then((name) => cy.readFile(`${Cypress.config('downloadsFolder')}/${name}`, 'latin1'))
      .should('match', /^age-encryption\.org\/v1\n/);
    get('latest-backup').should('be.visible');
    expectAccessible();
    asAdmin(() => setRole(id, 'USER'));
  });
});
