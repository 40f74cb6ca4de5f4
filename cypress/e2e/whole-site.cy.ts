// Every page and dialog, in Russian, whose words are longest. It runs last, when lists are fullest.
import { PAGES } from '@shared/paths';
import { pathsIn } from '../../client/src/lib/paths';
import { PALETTES, THEME_NAMES } from '../../client/src/ui/theme/palettes';
import { asAdmin, logInAsAdmin, setRole, signUp } from '../support/api';
import { keepWindowFocused, prefer } from '../support/browser';
import { expectNoFaults, forgetFaults, inspect } from '../support/inspect';
import { byId, expectPath, get, open } from '../support/page';
import { inspectedDialogs, TOURS } from '../support/tours';
import { makeVolunteer } from '../support/volunteer';

const paths = pathsIn('ru');

/** These show their form only to someone who came by a link. */
const BY_LINK = ['resetPassword', 'setup', 'newsletterConfirm', 'unsubscribe'];

const asComputed = (color) => Object.assign(new Option().style, { color }).color;

const isPublic = (path) =>
  cy.request({ url: path, followRedirect: false }).then(({ status }) => status === 200);

describe('every screen, in four themes and at 400% zoom', () => {
  let volunteer;
  before(() => {
    keepWindowFocused();
    prefer({ 'prefers-reduced-motion': 'reduce' });
    makeVolunteer().then((made) => (volunteer = made));
  });
  beforeEach(() => {
    forgetFaults();
    cy.clearCookies();
  });
  after(() => {
    prefer();
    asAdmin(() => setRole(volunteer.id, 'USER'));
  });

  for (const name of Object.keys(PAGES)) {
    it(name, () => {
      isPublic(paths[name]).then((forAnyone) => {
        if (name === 'verifyEmail') signUp();
        else if (!forAnyone) cy.setCookie('session', volunteer.session, { httpOnly: true });
      });
      open(paths[name] + (BY_LINK.includes(name) ? '#token=unused' : ''));
      expectPath(paths[name]);
      cy.get('main h1').should('have.length', 1);
      (TOURS[name] ?? inspect)();
      expectNoFaults();
    });
  }

  it('a page that does not exist', () => {
    open('/ru/nowhere', { failOnStatusCode: false });
    inspect();
    expectNoFaults();
  });

  it('leaves out no dialog that the code can draw', () => {
    cy.task('dialogSources').then((sources) => {
      const [drawn, inspected] = [sources, inspectedDialogs].map((all) => Cypress._.countBy(all));
      const forgotten = sources.filter((source) => drawn[source] > (inspected[source] ?? 0));
      expect(sources).not.to.have.length(0);
      expect(forgotten.join(', '), 'missing from TOURS').to.equal('');
    });
  });
});

describe('with the system’s colours forced', () => {
  before(() => prefer({ 'forced-colors': 'active' }));
  after(() => prefer());

  it('drawings take those colours, and the chosen tab keeps a mark', () => {
    signUp();
    open('/ru');
    cy.get('main svg:not(.lucide) *').should((shapes) => {
      const paints = [...shapes].flatMap((shape) => {
        const { fill, stroke } = getComputedStyle(shape);
        return [fill, stroke];
      });
      const ours = Object.values(PALETTES.dark).map(asComputed);
      expect(paints.filter((paint) => ours.includes(paint))).to.deep.equal([]);
    });
    open('/ru/dashboard');
    get('tab-profile').should('have.css', 'border-bottom-width', '4px');
    get('tab-data').should('have.css', 'border-bottom-width', '0px');
  });

  it('bars and switches are drawn in the colour of text', () => {
    const ink = (element) => getComputedStyle(element.ownerDocument.body).color;
    open('/ru');
    cy.get('#about dl > div').should(([sign]) => {
      expect(getComputedStyle(sign, '::after').backgroundImage).to.contain(ink(sign));
    });
    logInAsAdmin();
    open('/ru/admin/chat-logs');
    cy.get(`${byId('plot')} [title] > :last-child`).should(([bar]) => {
      expect(getComputedStyle(bar).backgroundColor).to.equal(ink(bar));
    });
    cy.get('.MuiSwitch-thumb').should(([thumb]) => {
      expect(getComputedStyle(thumb).border).to.equal(`10px solid ${ink(thumb)}`);
    });
  });
});

describe('with scripts blocked', () => {
  /** In a frame that may run none. */
  const load = (document, src) =>
    new Promise((resolve) => {
      const frame = Object.assign(document.createElement('iframe'), { src, width: 360 });
      frame.sandbox = 'allow-same-origin';
      frame.onload = () => resolve(frame.contentDocument);
      document.body.replaceChildren(frame);
    });

  it('every public page can be read, in the chosen theme', () => {
    cy.intercept('/frame', { body: '<body></body>', headers: { 'content-type': 'text/html' } });
    cy.visit('/frame');
    Object.values(paths).forEach((path, at) =>
      isPublic(path).then((forAnyone) => {
        if (!forAnyone) return;
        const themes = path === paths.home ? THEME_NAMES : [THEME_NAMES[at % THEME_NAMES.length]];
        for (const theme of themes) {
          cy.setCookie('theme', theme);
          cy.document()
            .then({ timeout: 30_000 }, (document) => load(document, path))
            .then((page) => {
              const { backgroundColor } = getComputedStyle(page.documentElement);
              expect(backgroundColor, `${path} in ${theme}`).to.equal(
                asComputed(PALETTES[theme].page),
              );
              expect(getComputedStyle(page.body).color).to.equal(asComputed(PALETTES[theme].text));
              expect(page.querySelector(`[data-ready], ${byId('loading')}`)).to.equal(null);
              expect(page.querySelector('h1').innerText).to.match(/[а-я]/);
              expect(page.querySelector('main').innerText).to.have.length.above(60);
            });
        }
      }),
    );
  });
});
