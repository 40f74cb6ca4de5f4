// Faults are made on the wire, so the site needs no switch for them.
import { graphql, logInAsAdmin, signUp, uniqueEmail } from '../support/api';
import {
  byId,
  click,
  expectAccessible,
  expectPath,
  field,
  fill,
  get,
  messages,
  open,
} from '../support/page';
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

/** The site does what it is asked, and a proxy loses its first answer. Yields each attempt's key. */
function loseReply(operation) {
  const keys = [];
  cy.intercept('POST', '/graphql', (request) => {
    if (request.body.operationName !== operation) return;
    const isFirst = keys.push(request.headers['idempotency-key']) === 1;
    request.continue((response) => {
      if (isFirst) response.send(504, '<h1>Gateway Timeout</h1>');
    });
  });
  return () => cy.wrap(keys);
}

const expectDoubt = (code) =>
  get('error-summary').find(`[data-code="${code}"]`).should('be.visible');

describe('a reply that is lost', () => {
  function writeToUs() {
    const email = uniqueEmail();
    loseReply('ContactMessageSend');
    open('/ru/contact');
    fill({ name: 'Ольга', email, message: 'Здравствуйте' });
    click('submit');
    expectDoubt('UNKNOWN');
    return email;
  }

  function expectInbox(email, texts) {
    logInAsAdmin();
    graphql('{ contactMessages { nodes { email message } } }').then(({ contactMessages }) => {
      const hers = contactMessages.nodes.filter((node) => node.email === email);
      expect(hers.map(({ message }) => message)).to.deep.equal(texts);
    });
  }

  it('is not called a failure, and the retry leaves one message', () => {
    const email = writeToUs();
    expectAccessible();

    click('submit');
    get('sent');
    expectInbox(email, ['Здравствуйте']);
  });

  it('leaves one message if she edits it first, and she is told so', () => {
    const email = writeToUs();

    fill({ message: 'Добрый день' });
    click('submit');
    expectDoubt('EARLIER_WENT_THROUGH');
    field('message').should('have.value', 'Добрый день');
    expectInbox(email, ['Здравствуйте']);
  });

  it('keeps its warning, though the list cannot be reloaded either', () => {
    signUp();
    open('/en/family');
    click('delete');
    cy.intercept('POST', '/graphql', { statusCode: 504 });
    click('confirm-yes');

    get('load-failed');
    get('toast-error').should('contain', messages.en['doubt.UNKNOWN.title']);
  });

  it('is retried with the same key after the landing page’s newsletter box', () => {
    const keys = loseReply('NewsletterSubscribe');
    open('/pt');
    get('newsletter').find('input').type(`${uniqueEmail()}{enter}`);
    expectDoubt('UNKNOWN');

    click('submit');
    get('sent');
    keys().should(([first, ...retries]) => {
      expect(first).to.be.a('string');
      expect(retries).to.deep.equal([first]);
    });
  });
});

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
