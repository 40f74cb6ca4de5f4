// A parent on a weak connection, with the page long before its script, or without it.
import { logInAsAdmin, PASSWORD, signUp, uniqueEmail } from '../support/api';
import { byId, click, expectPath, field, get, messages, open } from '../support/page';
import { allowConsole } from '../support/watch';

const SCRIPT = /\/assets\/entry-browser/;
const ANY_SCRIPT = /\/assets\/.+\.js$/;

/** Opens a page and holds its script back. Returns the step that lets it come. */
function openWithoutScript(path) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  cy.intercept(ANY_SCRIPT, () => held);
  cy.visit(path);
  return () => cy.then(() => release()).then(() => cy.get('[data-ready]'));
}

/** As Chrome's translator does. */
const translatePage = () =>
  cy.document().then((document) => {
    const walker = document.createTreeWalker(document.querySelector('#root'), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(
      ({ parentElement }) => !parentElement.closest('font, noscript, option, style'),
    )) {
      text.replaceWith(
        Object.assign(document.createElement('font'), { textContent: `~${text.data}` }),
      );
    }
  });

beforeEach(() => {
  cy.viewport(360, 640);
  // A script in the browser's cache could not be held back.
  cy.then(() =>
    Cypress.automation('remote:debugger:protocol', { command: 'Network.clearBrowserCache' }),
  );
});

describe('when the script comes', () => {
  it('the page stays where she is reading, and the footer keeps her address', () => {
    const letItCome = openWithoutScript('/ru/guide');
    cy.get('footer input').type('early@example.org');
    cy.scrollTo(0, 2000);
    letItCome();
    cy.window().its('scrollY').should('be.closeTo', 2000, 2);
    cy.get('footer input').should('have.value', 'early@example.org');
  });

  it('nothing moves at the foot of the page either', () => {
    const letItCome = openWithoutScript('/ru/urgent');
    cy.scrollTo('bottom');
    const topOf = ([footer]) => footer.getBoundingClientRect().top;
    cy.get('footer').then((footer) => {
      const before = topOf(footer);
      letItCome();
      cy.get('footer').should((later) => expect(topOf(later)).to.be.closeTo(before, 2));
    });
  });

  it('a login that was typed and sent early goes through, under a translator too', () => {
    const email = uniqueEmail();
    signUp({ email });
    cy.clearCookies();
    const letItCome = openWithoutScript('/en/login');
    translatePage();
    field('email').type(email);
    field('password').type(PASSWORD);
    click('submit');
    cy.get(`main ${byId('early-press')}`).should('be.visible');
    letItCome();
    expectPath('/en/members');
  });
});

it('a reload keeps a member’s place, though the page above it fills in later', () => {
  signUp();
  open('/en/members');
  get('loading').should('not.exist');
  cy.scrollTo(0, 900);
  cy.reload();
  cy.get('[data-ready]');
  get('loading').should('not.exist');
  cy.window().its('scrollY').should('be.closeTo', 900, 2);
});

it('without it, the theme and the text size can be chosen', () => {
  cy.intercept(SCRIPT, { statusCode: 204 });
  cy.on('uncaught:exception', () => false);
  cy.visit('/pt/guide');
  click('display-menu');
  cy.get('[name="textSize"][value="largest"]').check();
  get('apply-display').click({ force: true });
  cy.get('html').should('have.css', 'font-size', '26px');
  expectPath('/pt/guide');
  get('script-failed').should('be.visible').and('contain', messages.pt['script.failed']);
});

it('when no script can be fetched, it says so at once', () => {
  allowConsole(/dynamically imported module/);
  cy.intercept(ANY_SCRIPT, { statusCode: 503, headers: { 'cache-control': 'no-store' } });
  cy.on('uncaught:exception', () => false);
  cy.visit('/en/urgent');
  get('script-failed').should('be.visible');
});

it('a translated list goes on changing, and keeps its place in the address', () => {
  open('/en/variants');
  translatePage();
  field('pathogenicity').select('');
  get('variant-list').find(byId('count')).should('not.contain', '~');
  translatePage();
  click('next-page');
  get('variant-list').find(byId('count')).should('contain', '21–40');
  cy.reload();
  cy.get('[data-ready]');
  get('variant-list').find(byId('count')).should('contain', '21–40');

  field('search').type('c.339C>A');
  get('variant-list').find(byId('row')).should('have.length', 1);
  cy.location('search').should('eq', '?class=all');
});

it('a link that was cut short opens the page before, and a damaged one is not found', () => {
  open('/en/variants?class=all');
  click('next-page');
  get('variant-list').find(byId('count')).should('contain', '21–40');
  cy.url().then((url) => open(url.slice(0, -20)));
  get('variant-list').find(byId('count')).should('contain', '1–20');

  cy.request({ url: '/en/variants?page=junk~', failOnStatusCode: false })
    .its('status')
    .should('eq', 404);
});

it('a second tap on Subscribe keeps the address', () => {
  open('/en/guide');
  cy.intercept(/NewsletterPage/, (request) =>
    request.continue((response) => response.setDelay(800)),
  );
  cy.get('footer input').type('twice@example.org');
  cy.get('footer [type="submit"]').dblclick();
  get('sent').should('contain', 'twice@example.org');
});

it('the footer’s address outlasts a failed script and its retry', () => {
  let isBroken = true;
  allowConsole(/dynamically imported module/);
  open('/en/guide');
  cy.intercept(/NewsletterPage/, (request) => {
    if (isBroken) request.reply({ statusCode: 503, headers: { 'cache-control': 'no-store' } });
  });
  cy.get('footer input').type('retried@example.org{enter}');
  get('retry').then(() => void (isBroken = false));
  click('retry');
  get('sent').should('contain', 'retried@example.org');
});

it('the first page keeps the device’s fonts, and the next has ours', () => {
  cy.visit('/ru/guide', {
    onBeforeLoad(window) {
      delete window.Navigator.prototype.serviceWorker;
      Object.defineProperty(window.document, 'referrer', { value: '' });
    },
  });
  cy.get('[data-ready]');
  cy.document().should(({ fonts }) => expect(fonts.check('1em "Golos Text"', 'Яz')).to.equal(true));
  cy.get('h1')
    .should('have.css', 'font-family')
    .and('match', /^"Like Literata"/);

  cy.get('header a[href="/ru"]').first().click();

  cy.get('h1')
    .should('have.css', 'font-family')
    .and('match', /^Literata/);
  cy.go('back');
  cy.get('h1')
    .should('have.css', 'font-family')
    .and('match', /^"Like Literata"/);
});

it('the security policy allows the script in the page, and no other inline one', () => {
  cy.request('/en').then(async ({ body, headers }) => {
    const [, script] = /<script>(.+?)<\/script>/s.exec(body);
    const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(script));
    expect(headers['content-security-policy']).to.contain(
      `script-src 'self' 'sha256-${Cypress.Buffer.from(digest).toString('base64')}';`,
    );
  });
});

it('a failed search leaves no earlier result under its error', () => {
  signUp();
  open('/en/resources');
  get('resource');
  cy.intercept(
    '/graphql',
    (request) => request.body.operationName === 'Library' && request.destroy(),
  );
  field('search').type('school');
  get('load-failed');
  get('resource').should('not.exist');
});

it('the device keeps the page of urgent help, and nothing of the member', () => {
  logInAsAdmin();
  open('/ru');
  const kept = async (window) => {
    const cache = await window.caches.open('urgent');
    for (let tries = 0; tries < 50 && !(await cache.match('/ru/urgent')); tries++)
      await Cypress.Promise.delay(200);
    const paths = (await cache.keys()).map(({ url }) => new URL(url).pathname);
    return { paths, html: await (await cache.match('/ru/urgent')).text() };
  };
  cy.window()
    .then({ timeout: 15_000 }, kept)
    .then(({ paths, html }) => {
      expect(paths.filter((path) => !path.endsWith('/urgent'))).to.eql([]);
      expect(html)
        .to.contain('href="tel:112"')
        .and.not.contain('admin@')
        .and.not.contain('<script');
    });

  // Opening the page renews even a recent copy, in whatever language.
  const outdate = async (window) => {
    const headers = { 'x-kept-at': String(Date.now()) };
    const cache = await window.caches.open('urgent');
    const look = (await cache.match('/ru/urgent')).headers.get('x-look');
    await cache.put(
      '/ru/urgent',
      new window.Response('old', { headers: { ...headers, 'x-look': look } }),
    );
  };
  const renewed = async (window) => {
    for (let tries = 0; tries < 50 && (await kept(window)).html === 'old'; tries++)
      await Cypress.Promise.delay(200);
    return (await kept(window)).html;
  };
  cy.window().then(outdate);
  open('/en/urgent');
  cy.window().then({ timeout: 15_000 }, renewed).should('contain', 'href="tel:112"');
});

it('reading pages load no GraphQL client and no Markdown parser', () => {
  for (const path of [
    '/en',
    '/en/guide',
    '/en/answers/school',
    '/en/living/school',
    '/en/urgent',
    '/en/research',
  ]) {
    open(path);
    cy.window().then((window) => {
      const urls = window.performance.getEntriesByType('resource').map(({ name }) => name);
      for (const url of urls.filter((one) => one.includes('/assets/') && one.endsWith('.js'))) {
        cy.request(url).then(({ body }) =>
          expect(/ROOT_QUERY|mdxFlowExpression/.test(body), url).to.equal(false),
        );
      }
    });
  }
});

it('a tap on a link says that the page is coming', () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  cy.intercept(/\/assets\/HomePage-/, () => held);
  open('/ru/urgent');
  get('page-coming').should('be.empty');

  cy.get('header a[href="/ru"]').first().click();
  get('page-coming')
    .should('have.css', 'opacity', '1')
    .and('have.text', messages.ru['common.loading']);
  cy.then(() => release());

  expectPath('/ru');
  get('page-coming').should('be.empty');
});

it('no toast lies over the button that sends a form', () => {
  open('/ru/login');
  click('submit');
  get('toast-error');
  cy.get(`main ${byId('submit')}`).then(([button]) => button.scrollIntoView({ block: 'end' }));
  cy.get(`main ${byId('submit')}`).should(([button]) => {
    const { left, top, width, height } = button.getBoundingClientRect();
    expect(
      button.contains(button.ownerDocument.elementFromPoint(left + width / 2, top + height / 2)),
    ).to.equal(true);
  });
  get('error-summary')
    .invoke('text')
    .should('not.match', /[.?:][.:]/);
});
