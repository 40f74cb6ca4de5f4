// Set-up goes through the public API: the site has no door that exists for tests.
export const PASSWORD = 'a long test password';
export const ADMIN = 'admin@example.org';

export const uniqueEmail = () => `${crypto.randomUUID().slice(0, 8)}@example.org`;

/**
 * Runs an operation, and yields its data. It uses the browser's cookies, unless it is given
 * another session, which the open page then never sees.
 */
export function graphql(query, variables = {}, session = undefined) {
  const url = `${Cypress.config('baseUrl')}/graphql`;
  const response = session
    ? cy.task('postAs', { url, session, body: { query, variables } })
    : cy.request('POST', url, { query, variables });
  return response.then(({ body }) => {
    expect(body.errors, 'errors').to.equal(undefined);
    return body.data;
  });
}

/** Runs a mutation that takes an input, and yields its payload. */
export function mutate(name, inputType, input, selection = '') {
  const query = `mutation ($input: ${inputType}!) {
    result: ${name}(input: $input) { userErrors { code field } ${selection} }
  }`;
  return graphql(query, { input }).its('result');
}

export const succeeded = (payload) => void expect(payload.userErrors).to.deep.equal([]);

export function logIn(email) {
  return mutate('logIn', 'LogInInput', { email, password: PASSWORD }).then(succeeded);
}

/** Signs a parent up, leaving her logged in. Yields her id and address. */
export function signUp(changes = {}) {
  const input = {
    ...{ userType: 'PARENT', title: 'MS', forename: 'Test', surname: 'Parent' },
    ...{ childName: 'Kid', yearOfBirth: 2019, country: 'BR', city: 'Recife' },
    ...{ email: uniqueEmail(), password: PASSWORD, confirmPassword: PASSWORD },
    ...{ agreedToTerms: true, agreedToDisclaimer: true, ...changes },
  };
  return mutate('signUp', 'SignUpInput', input, 'viewer { id email }')
    .then(succeeded)
    .its('viewer');
}

/** Logs the admin in, making her with the printed link if no spec has yet. */
export function logInAsAdmin() {
  mutate('logIn', 'LogInInput', { email: ADMIN, password: PASSWORD }).then(({ userErrors }) => {
    if (userErrors.length === 0) return;
    const token = Cypress.env('setupLink').split('token=')[1];
    const input = { token, email: ADMIN, password: PASSWORD, confirmPassword: PASSWORD };
    mutate('adminSetUp', 'AdminSetUpInput', input).then(succeeded);
  });
}

/** Does something as the admin, and then gives the browser its own session back. */
export function asAdmin(act) {
  cy.getCookie('session').then((own) => {
    cy.clearCookie('session');
    logInAsAdmin();
    act();
    cy.clearCookie('session');
    if (own) cy.setCookie('session', own.value, { httpOnly: true });
  });
}

export function setRole(id, role) {
  const query = `mutation ($id: ID!, $role: Role!) {
    result: userRoleUpdate(id: $id, role: $role) { userErrors { code } }
  }`;
  return graphql(query, { id, role }).its('result').then(succeeded);
}

/** Yields what a pattern matches in the newest such mail to this address. */
export const readMail = (to, pattern) => cy.task('readMail', { to, matching: pattern.source });

/** For a mutation whose arguments are plain values. */
export const run = (call, selection = '') =>
  graphql(`mutation { result: ${call} { userErrors { code } ${selection} } }`)
    .its('result')
    .then(succeeded);

export function confirmEmail(email) {
  run('emailCodeSend');
  readMail(email, /^\d{6}$/).then((code) => run(`emailCodeVerify(code: "${code}")`));
}

export function addAuthenticatorApp() {
  const factor = { name: 'Телефон', password: PASSWORD };
  mutate('totpEnrol', 'NewFactorInput', factor, 'enrolment { id secret }').then(({ enrolment }) =>
    cy
      .task('totp', { secret: enrolment.secret })
      .then((code) => run(`totpEnrolVerify(id: "${enrolment.id}", code: "${code}")`)),
  );
}

/** Gives the member who is logged in an admitted card, and yields its id. */
export function addCard(name, languages = ['ru']) {
  const card = {
    name,
    languages,
    speaksAs: 'PARENT',
    ageBand: 'FROM_6',
    country: 'RU',
    topics: ['SCHOOL', 'DEVICES'],
  };
  mutate('cardSave', 'CardInput', {
    ...card,
    helpsNewcomers: true,
    agreedToIntroductions: true,
  }).then(succeeded);
  return graphql('{ ownCard { id } }').then(({ ownCard: { id } }) => {
    asAdmin(() => run(`cardDecide(id: "${id}", decision: ADMIT)`));
    return cy.wrap(id);
  });
}
