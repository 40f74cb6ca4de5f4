// Ways to reach the page that hold in every language: test ids and the names of fields.

export const messages = { en: {}, ru: {}, pt: {} };
// Cypress bundles with webpack, which can import a whole folder.
const locales = require.context('../../locales', true, /\.json$/);
for (const path of locales.keys()) Object.assign(messages[path.split('/').at(-2)], locales(path));

export const byId = (id) => `[data-testid="${id}"]`;
export const get = (id) => cy.get(byId(id));
/** The last one on show, scrolled to or not: an open dialog comes after the page. */
export const click = (id) =>
  get(id)
    .filter((_at, element) => element.checkVisibility())
    .last()
    .click();
export const field = (name) => cy.get(`:is(main, [role="dialog"]) [name="${name}"]`).last();
export const row = (text) => cy.contains(byId('row'), text);

/** Opens a page, and waits until it responds to input. */
export function open(path, options = {}) {
  cy.visit(path, options);
  cy.get('[data-ready]');
}

/** Fills in fields by name, whatever their kind. */
export function fill(values) {
  for (const [name, value] of Object.entries(values)) {
    field(name).then(([control]) => {
      if (control.tagName === 'SELECT') cy.wrap(control).select(value);
      else if (value === true) cy.wrap(control).check();
      else if (value === false) cy.wrap(control).uncheck();
      else cy.wrap(control).clear().type(value, { parseSpecialCharSequences: false });
    });
  }
}

export const expectPath = (path) => cy.location('pathname').should('eq', path);

/** Expects a toast with this message of locales/, and closes it. */
export function expectToast(tone, id, language = 'en') {
  get(`toast-${tone}`).should('contain', messages[language][id]).find(byId('close')).click();
}

/** WCAG 2.2 AA, with text contrast at 7:1. */
export function expectAccessible() {
  cy.window().then(
    (window) => window.axe || cy.injectAxe({ axeCorePath: 'node_modules/axe-core/axe.min.js' }),
  );
  // Axe takes a link that is half scrolled under the header for a small one.
  cy.window().then((window) => window.scrollTo(0, 0));
  // Text that is still fading in is too faint.
  cy.document().should((document) => {
    expect(
      document.getAnimations().filter((animation) => 'transitionProperty' in animation),
    ).to.have.length(0);
  });
  const rules = { 'color-contrast-enhanced': { enabled: true }, 'target-size': { enabled: true } };
  cy.checkA11y(undefined, { rules }, (violations) => {
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    expect(found.join('\n')).to.equal('');
  });
}
