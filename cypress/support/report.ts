import { byId, field, get } from './page';

/** As a paste does it: all at once, with its line breaks and tabs. */
export function paste(text) {
  field('report').focus().clear();
  cy.document().then((document) => document.execCommand('insertText', false, text));
}

/** Answers for each finding in turn, and then whether the report lists anything else. */
export function answer(answers, anythingElse = 'NO') {
  get('finding').should('have.length', answers.length);
  answers.forEach((value, at) => get('copies').eq(at).find(`[value="${value}"]`).check());
  cy.get(`${byId('anything-else')} [value="${anythingElse}"]`).check();
}

/** The answer that is marked for each finding, or null. */
export function expectMarked(answers) {
  get('copies').should((questions) => {
    const marked = [...questions].map((it) => it.querySelector(':checked')?.value ?? null);
    expect(marked).to.deep.equal(answers);
  });
}
