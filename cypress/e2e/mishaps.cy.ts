// Faults are made on the wire, so the site needs no switch for them.
import { signUp } from '../support/api';
import { byId, click, expectAccessible, expectPath, field, get, open } from '../support/page';
import { allowConsole, takeComplaints } from '../support/watch';

/** Until `mend`, answers this operation with data that its page cannot draw. */
function spoil(operation, change) {
  let isBroken = true;
  allowConsole(/TypeError|RangeError|Minified React error/);
  cy.intercept('POST', '/graphql', (request) => {
    if (isBroken && request.body.query.includes(`query ${operation}`))
      request.continue(({ body }) => void change(body.data));
  });
  return { mend: () => cy.then(() => void (isBroken = false)) };
}

/** Until `mend`, this script cannot be fetched. */
function withhold(name) {
  let isBroken = true;
  allowConsole(/dynamically imported module/);
  cy.intercept(`/assets/${name}-*.js`, (request) => {
    if (isBroken) request.reply({ statusCode: 503, headers: { 'cache-control': 'no-store' } });
  });
  // An earlier test may have left it there.
  cy.then(() =>
    Cypress.automation('remote:debugger:protocol', { command: 'Network.clearBrowserCache' }),
  );
  return { mend: () => cy.then(() => void (isBroken = false)) };
}

describe('a part that crashes shows a retry, and the rest lives on', () => {
  it('in a section that fetches its own data', () => {
    const fault = spoil('Articles', (data) => (data.researchArticles[0].localized = null));
    signUp();
    open('/en/members');
    get('articles').find(byId('crashed')).should('be.visible');
    get('resource').should('exist');
    expectAccessible();

    fault.mend();
    click('retry');
    get('article').should('exist');
    get('crashed').should('not.exist');
  });

  it('in a section of the landing page', () => {
    const fault = spoil('Home', (data) => (data.homeFaq = null));
    open('/en/login');
    cy.get('header a[href="/en"]').click();
    get('crashed').should('have.length', 1);
    cy.get('#mission h2').should('exist');

    fault.mend();
    click('retry');
    get('faq-item').should('exist');
  });

  it('in the chat', () => {
    allowConsole(/TypeError/);
    const last = { choices: [{ delta: { content: 'Yes' } }], kind: 'answer', sources: [null] };
    cy.intercept('POST', '/api/chat', `data: ${JSON.stringify(last)}\n\ndata: [DONE]\n\n`);
    open('/en/login');
    field('email').type('kept@example.org');
    click('open-chat');
    click('suggestion');
    get('crashed').should('be.visible');
    expectAccessible();

    click('retry');
    get('chat-privacy').should('be.visible');
    field('email').should('have.value', 'kept@example.org');
  });
});

describe('code that cannot be fetched', () => {
  it('leaves the header around a retry, for a page', () => {
    const fault = withhold('ContactPage');
    open('/en');
    click('nav-contact');
    cy.focused().should('match', 'h1');
    get('display-menu').should('be.visible');
    expectAccessible();

    fault.mend();
    click('retry');
    expectPath('/en/contact');
    get('contact-form');
  });

  it('offers a retry, for the chat', () => {
    const fault = withhold('ChatPanel');
    open('/en/login');
    click('open-chat');
    get('crashed').should('be.visible');

    fault.mend();
    click('retry');
    get('crashed').should('not.exist');
    click('open-chat');
    get('chat-privacy');
  });
});

it('is watched for console errors and other hosts, as every test is', () => {
  // Our own server, under its other name.
  const elsewhere = Cypress.config('baseUrl').replace(/localhost|127\.0\.0\.1/, (name) =>
    name === 'localhost' ? '127.0.0.1' : 'localhost',
  );
  const noted = [];
  open('/en/login');
  cy.window().then((window) => {
    window.console.error('on purpose');
    new window.Image().src = `${elsewhere}/healthz`;
  });
  cy.wrap(noted).should(() => {
    noted.push(...takeComplaints());
    expect(noted).to.deep.equal(['error: on purpose', `request to ${elsewhere}/healthz`]);
  });
});
