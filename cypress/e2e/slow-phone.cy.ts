// A parent on a weak connection, with the page long before its script, or without it.
import { logInAsAdmin, PASSWORD, signUp, uniqueEmail } from '../support/api';
import { byId, click, expectPath, field, get, messages, open } from '../support/page';

const SCRIPT = /\/assets\/entry-browser/;

/** Opens a page and holds its script back. Returns the step that lets it come. */
function openWithoutScript(path) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  cy.intercept(SCRIPT, () => held);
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

it('a second tap on Subscribe keeps the address', () => {
  open('/en/guide');
  cy.intercept(/NewsletterPage/, (request) =>
    request.continue((response) => response.setDelay(800)),
  );
  cy.get('footer input').type('twice@example.org');
  cy.get('footer [type="submit"]').dblclick();
  get('sent').should('contain', 'twice@example.org');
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
