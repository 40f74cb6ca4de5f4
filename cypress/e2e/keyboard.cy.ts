// The main journeys in Russian, at 400% zoom, with real key presses and no pointer.
import { PASSWORD, uniqueEmail } from '../support/api';
import { keepWindowFocused, prefer, press, write } from '../support/browser';
import { hasRing, nameOf, sidewaysScroll } from '../support/faults';
import { ZOOMED } from '../support/inspect';
import { byId, expectPath, field, get, open } from '../support/page';

const MOST_STOPS = 80;

/** Whether some of it is on screen, with nothing in front. */
function canBeSeen(control) {
  const { left, top, width, height } = control.getClientRects()[0];
  return [0.1, 0.5, 0.9].some((share) => {
    const front = control.ownerDocument.elementFromPoint(
      left + width * share,
      top + height * share,
    );
    // The parent, where the control ignores the pointer.
    return control.contains(front) || front === control.parentElement;
  });
}

/** Presses Tab until it arrives, and expects to see a ring at every stop. */
function tabTo(selector, stopsLeft = MOST_STOPS) {
  press('Tab');
  cy.document({ log: false })
    .should(({ activeElement, body }) => {
      if (!hasRing(activeElement)) throw new Error(`No ring on ${nameOf(activeElement)}`);
      if (!canBeSeen(activeElement)) throw new Error(`Hidden: ${nameOf(activeElement)}`);
      if (sidewaysScroll(body).length > 0) throw new Error(sidewaysScroll(body).join());
    })
    .then(({ activeElement }) => {
      if (activeElement.matches(selector)) return;
      if (stopsLeft === 0) throw new Error(`Tab does not reach ${selector}`);
      tabTo(selector, stopsLeft - 1);
    });
}

function enter(name, text) {
  tabTo(`[name="${name}"]`);
  write(text);
}

function use(selector, key = 'Enter') {
  tabTo(selector);
  press(key);
}

/** The first Tab goes to the page rather than to Cypress's own window. */
function begin(path) {
  open(path);
  cy.window().then((window) => window.focus());
}

describe('by keyboard alone, at 400% zoom', () => {
  before(() => {
    keepWindowFocused();
    prefer({ 'prefers-reduced-motion': 'reduce' });
  });
  beforeEach(() => cy.viewport(...ZOOMED));
  after(() => prefer());

  it('finds sign-up through the menu, mends a mistake, and joins', () => {
    begin('/ru');
    use(byId('menu'));
    use(byId('nav-login'));
    expectPath('/ru/login');
    cy.focused().should('match', 'h1');
    use(byId('to-signup'));
    expectPath('/ru/signup');
    cy.focused().should('match', 'h1');

    use('[name="title"]', 'ArrowDown');
    enter('forename', 'Анна');
    enter('surname', 'Иванова');
    enter('childName', 'Саша');
    enter('yearOfBirth', '2019');
    use('[name="country"]', 'ArrowDown');
    enter('email', uniqueEmail());
    enter('password', PASSWORD);
    enter('confirmPassword', PASSWORD);
    use('[name="agreedToTerms"]', ' ');
    use('[name="agreedToDisclaimer"]', ' ');
    use(byId('submit'));

    get('error-summary').should('have.focus');
    use(`${byId('error-summary')} a`);
    field('city').should('have.focus');
    write('Казань');
    press('Enter');
    expectPath('/ru/members');
    cy.focused().should('match', 'h1');
  });

  it('skips the header, and looks up a report', () => {
    begin('/ru/variants');
    use('[href="#main"]');
    cy.focused().should('match', 'main');
    enter('report', 'c.339C>A');
    use(byId('submit'));
    cy.focused().should('match', 'h3');
    for (const question of ['copies', 'anything-else']) {
      tabTo(`${byId(question)} input`);
      press(' ');
    }
    use(byId('explain'));
    get('reading').should('have.attr', 'data-outcome', 'SAME_DNA');
    use(`${byId('reading')} ${byId('variant-link')}`);
    cy.focused().should('match', 'h1').and('contain', 'c.339C>A');
  });

  it('asks the assistant, reaches its sources, and returns to where she was', () => {
    begin('/ru/login');
    use(byId('open-chat'));
    get('chat').should('have.focus');
    get('chat-privacy');
    enter('question', 'Есть ли лечение?');
    press('Enter');
    get('reply').should('have.attr', 'data-state', 'done').and('have.attr', 'data-kind', 'answer');
    press('Escape');
    get('open-chat').should('have.focus');
    press('Enter');
    get('chat').should('have.focus');
    use(`${byId('sources')} summary`);
    tabTo(`${byId('sources')} a`);
  });
});
