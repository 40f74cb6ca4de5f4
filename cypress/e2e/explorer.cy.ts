// The API explorer is GraphiQL's markup in our colours, so the sweep of the site does not reach it.
import { PALETTES, THEME_NAMES } from '../../client/src/ui/theme/palettes';
import { keepWindowFocused, press } from '../support/browser';
import { cutText, missingRings, sidewaysScroll, smallTargets } from '../support/faults';
import { ZOOMED } from '../support/inspect';
import { expectAccessible, get, messages } from '../support/page';

const QUERY = '.graphiql-query-editor .graphiql-editor';
const RESULT = '.result-window';
const DIALOG = '[role="dialog"]';
const DOCS_BUTTON = '.graphiql-sidebar [data-index="0"]';
const HISTORY_BUTTON = '.graphiql-sidebar [data-index="1"]';
const DIALOG_BUTTONS = ['[data-value="short-keys"]', '[data-value="settings"]'];

const asComputed = (color) => Object.assign(new Option().style, { color }).color;

function openExplorer(cookies = {}) {
  Object.entries(cookies).forEach(([name, value]) => cy.setCookie(name, value));
  cy.visit('/playground');
  cy.get(`${QUERY} .view-lines`, { timeout: 30_000 }).should('contain', 'published');
}

function runQuery() {
  cy.get('.graphiql-execute-button').click();
  cy.get(RESULT).should('contain', 'data');
}

/** Calls `check` on the result, the documentation, the history and each dialog. */
function tour(check) {
  runQuery();
  check('#root');

  cy.get(DOCS_BUTTON).click();
  cy.get('.graphiql-doc-explorer-type-name').first().should('contain', 'Query');
  cy.get('.graphiql-doc-explorer input').type('geneVariantLook');
  cy.get('[role="option"]').should('have.length.within', 1, 20);
  cy.contains('[role="option"]', 'geneVariantLookup').click();
  cy.get('.graphiql-markdown-description');
  check('#root');
  cy.get('.graphiql-doc-explorer-type-name').first().click();
  cy.get('.graphiql-doc-explorer-field-name');
  check('#root');

  cy.get(HISTORY_BUTTON).click();
  cy.get('.graphiql-history-item');
  check('#root');
  cy.get('.graphiql-history-item-action').first().click();
  cy.get('.graphiql-history-item input');
  check('#root');

  for (const button of DIALOG_BUTTONS) {
    cy.get(button).click();
    check(DIALOG);
    cy.get('.graphiql-dialog-close').click();
    cy.get(button).should('have.focus').blur(); // Its tooltip lies over the next button.
  }
}

/** axe gives no verdict on text that a pane has scrolled away. These inks are all at 7:1. */
function expectInksOf(theme) {
  const { text, muted, accent, calm, success } = PALETTES[theme];
  cy.get('.view-line span span, .line-numbers, .graphiql-plugin, .graphiql-plugin *').should(
    (parts) => {
      const inks = new Set([...parts].map((part) => getComputedStyle(part).color));
      expect([text, muted, accent, calm, success].map(asComputed)).to.include.members([...inks]);
    },
  );
}

/** GraphiQL hides these two from sight on purpose. */
const isForTheEye = (fault) => !/This modal|Close dialog/.test(fault);

/** Monaco's own field is a dot at the caret: the target is the whole editor. */
const isOutsideMonaco = (fault) => !fault.includes('<textarea');

function expectToFit(selector) {
  cy.get(selector).should(([root]) => {
    const small = smallTargets(root).filter(isOutsideMonaco);
    expect([...sidewaysScroll(root), ...small].join('\n')).to.equal('');
  });
  cy.get(`${DIALOG}, .graphiql-plugin, .graphiql-session-header`).should((parts) => {
    expect([...parts].flatMap(cutText).filter(isForTheEye).join('\n')).to.equal('');
    expect([...parts].filter((part) => part.scrollWidth > part.clientWidth)).to.have.length(0);
  });
  // An editor hides what it has scrolled away, so its lines are measured instead.
  cy.get(`:is(${QUERY}, ${RESULT}) .view-line > span`).should((lines) => {
    const rightOf = (element) => element.getBoundingClientRect().right;
    const cut = [...lines].filter(
      (line) => rightOf(line) > rightOf(line.closest('.monaco-editor')),
    );
    expect(cut.map(({ textContent }) => textContent)).to.deep.equal([]);
  });
  // A long result scrolls in its pane, and does not stretch the page.
  cy.document().its('documentElement.scrollHeight').should('be.below', 3000);
}

describe('the API explorer', () => {
  before(keepWindowFocused);

  for (const theme of THEME_NAMES) {
    const { page, muted } = PALETTES[theme];

    it(`is ${theme} before any script runs`, () => {
      cy.setCookie('theme', theme);
      cy.request('/playground').then(({ body }) => {
        cy.intercept('/bare', {
          body: body.replace(/<script.*?<\/script>/gs, ''),
          headers: { 'content-type': 'text/html' },
        });
      });
      cy.visit('/bare');
      cy.get('#root').should('be.empty');
      cy.get('html').should('have.css', 'background-color', asComputed(page));
    });

    it(`meets WCAG 2.2 AA with text at 7:1 in the ${theme} theme`, () => {
      openExplorer({ theme });
      cy.get('.graphiql-container').should('have.css', 'background-color', asComputed(page));
      cy.get(`${QUERY} .monaco-editor`).should('have.css', 'background-color', asComputed(page));
      cy.contains(`${QUERY} span`, '#').should('have.css', 'color', asComputed(muted));
      tour(() => {
        expectAccessible();
        expectInksOf(theme);
      });
    });
  }

  for (const [textSize, pixels] of [
    ['normal', '18px'],
    ['largest', '26px'],
  ]) {
    it(`fits 320 × 256 with ${textSize} text`, () => {
      cy.viewport(...ZOOMED);
      openExplorer({ textSize, language: 'ru' });
      cy.get('.view-lines, .graphiql-tab-button').each((text) =>
        cy.wrap(text).should('have.css', 'font-size', pixels),
      );
      cy.get(QUERY).invoke('outerWidth').should('be.above', 260);
      tour(expectToFit);
    });
  }

  it('says in the reader’s language where the result will be, until there is one', () => {
    openExplorer({ language: 'pt' });
    get('no-result')
      .should('have.text', messages.pt['explorer.noResult'])
      .and('have.attr', 'lang', 'pt-BR');
    runQuery();
    get('no-result').should('not.exist');
  });

  it('marks the current tab', () => {
    openExplorer();
    cy.contains('.graphiql-tab-button', 'Lookup').click();
    cy.get('[aria-current="true"]').should('have.text', 'Lookup');
    cy.get('.graphiql-tab-add').click();
    cy.get('.graphiql-tab-button').last().should('have.attr', 'aria-current', 'true');
    expectAccessible();
  });

  it('lets the keyboard into and out of each editor and dialog, and shows where it is', () => {
    openExplorer();
    cy.get('[data-name="variables"]').click();
    for (const editor of ['.graphiql-editor-tool .graphiql-editor:not(.hidden)', RESULT, QUERY]) {
      cy.get(editor).focus();
      const lines = () => cy.get(editor).find('.view-line').its('length');
      lines().then((before) => {
        press('Enter');
        cy.focused().should('match', 'textarea');
        cy.window().then((window) => new Promise((resolve) => window.requestIdleCallback(resolve)));
        lines().should('eq', before);
      });
      cy.get(editor).should('have.css', 'outline-width', '3px');
      press('Escape');
      cy.get(editor).should('have.focus');
    }
    press('Tab');
    cy.focused().should('match', '.graphiql-execute-button');

    for (const button of DIALOG_BUTTONS) {
      cy.get(button).focus();
      press('Enter');
      cy.get(`${DIALOG} button`).should('have.focus');
      press('Escape');
      cy.get(button).should('have.focus');
    }

    runQuery();
    for (const button of [DOCS_BUTTON, HISTORY_BUTTON]) {
      cy.get(button).focus();
      press('Enter');
      cy.get('.graphiql-plugin section');
      cy.get('#root')
        .then({ timeout: 60_000 }, ([root]) => missingRings(root))
        .should((faults) => expect(faults.filter(isOutsideMonaco).join('\n')).to.equal(''));
    }
  });
});
