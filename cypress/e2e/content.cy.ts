import { asAdmin, graphql, logInAsAdmin, signUp, succeeded } from '../support/api';
import {
  byId,
  click,
  expectAccessible,
  expectPath,
  expectToast,
  field,
  fill,
  get,
  open,
} from '../support/page';

const entry = (text) => cy.contains(byId('entry'), text);

function save(message = 'content.saved') {
  click('submit');
  expectToast('success', message);
}

function setLinks(input, session) {
  const settings = '{ contentEntries(kind: SETTINGS) { id } }';
  graphql(settings, {}, session).then(({ contentEntries: [{ id }] }) => {
    const query = `mutation ($id: ID!, $input: JSONObject!) {
      result: contentEntryUpdate(id: $id, input: $input) { userErrors { code } }
    }`;
    graphql(query, { id, input }, session).its('result').then(succeeded);
  });
}

describe('the volunteer', () => {
  beforeEach(logInAsAdmin);

  it('writes a question, translates it, records its review, moves it and deletes it', () => {
    open('/en/admin');
    click('to-adminContent');
    get('kind-LEGAL_PAGE').find(byId('task-lawyer'));
    expectAccessible();
    get('kind-HOME_FAQ').find('a').click();
    click('add');
    fill({ question: 'Is this new?', answer: 'It is.', sources: 'A paper https://example.org/' });
    click('tab-ru');
    fill({ 'ru.question': 'Это новое?', 'ru.answer': 'Да.' });
    click('show-preview');
    get('preview').should('contain', 'Да.');
    expectAccessible();
    save();
    entry('Is this new?').find('[data-state="MISSING"]').should('have.length', 1);

    open('/pt');
    cy.contains(byId('faq-item'), 'Is this new?').within(() => {
      cy.get('[lang="en"]').should('contain', 'Is this new?');
      get('untranslated');
      get('unreviewed');
    });

    open('/en/admin/content/home-faq');
    entry('Is this new?').find(byId('review')).click();
    fill({ reviewer: 'Dr Test' });
    cy.get('[name="languages"]').check(['en', 'ru']);
    save('review.recorded');
    entry('Is this new?').find(byId('move-UP')).click();
    get('entry').eq(-2).should('contain', 'Is this new?');
    expectAccessible();

    open('/ru');
    get('faq-item').eq(-2).should('contain', 'Это новое?').and('contain', 'Dr Test');

    open('/en/admin/content/home-faq');
    entry('Is this new?').find(byId('delete')).click();
    click('confirm-yes');
    entry('Is this new?').should('not.exist');
  });

  it('names a member of the advisory board', () => {
    open('/en/admin/content/person');
    click('add');
    fill({ name: 'Test Adviser', role: 'Geneticist', group: 'BOARD' });
    save();
    cy.get('footer a[href="/en#team"]').click();
    get('person').should('contain', 'Test Adviser');
    expectAccessible();

    cy.go('back');
    click('delete');
    click('confirm-yes');
    get('empty');
  });

  it('publishes new terms, and the earlier ones stay readable', () => {
    open('/en/admin/content/legal-page');
    cy.get('[data-slug="terms"]').find(byId('edit')).click();
    field('body').type('{moveToEnd}{enter}{enter}A new clause.');
    for (const language of ['ru', 'pt']) {
      click(`tab-${language}`);
      fill({ [`${language}.stillHolds`]: true });
    }
    save();

    cy.clearCookies();
    open('/en/terms');
    cy.get('main').should('contain', 'A new clause.');
    get('version').should('contain', 'Version 2');
    get('unreviewed');
    get('versions').find('a').last().click();
    expectPath('/en/terms/1');
    get('superseded');
    cy.get('main').should('not.contain', 'A new clause.');
    expectAccessible();
    cy.request({ url: '/en/terms/9', failOnStatusCode: false }).its('status').should('eq', 404);
  });
});

describe('a member', () => {
  let admin;
  before(() => asAdmin(() => cy.getCookie('session').then(({ value }) => (admin = value))));
  afterEach(() => setLinks({ donationUrl: null, telegram: null }, admin));

  it('sees the donation and social links as soon as they are set', () => {
    signUp();
    open('/en/members');
    get('faq-item');
    get('donate').should('have.attr', 'href', '/en/contact');
    get('social-links').should('not.exist');

    setLinks(
      { donationUrl: 'https://example.org/give', telegram: 'https://example.org/chat' },
      admin,
    );

    get('donate').should('have.attr', 'href', 'https://example.org/give');
    get('social-links').find('a').should('have.length', 1);
  });
});

describe('a parent with no account', () => {
  it('reads the guide, and prints a letter in another language with a name we never get', () => {
    cy.request('/ru/guide').its('body').should('contain', 'Никто не виноват');
    open('/en');
    click('to-guide');
    get('inheritance').contains('li', 'Has the condition').should('contain', '1 in 4');
    get('inheritance').contains('li', '2 in 4').find('svg').should('have.length', 2);
    get('chapter').first().find(byId('unreviewed'));
    get('warning').should('have.length', 1).find('strong').should('contain', 'call an ambulance');
    expectAccessible();

    cy.intercept('**').as('request');
    click('to-school');
    fill({ child: 'Zuleika', language: 'pt' });
    get('sheet').should('contain', 'Estudante: Zuleika');
    expectAccessible();
    cy.window().then((window) => cy.stub(window, 'print').as('print'));
    click('print');
    cy.get('@print').should('have.been.calledOnce');
    cy.get('@request.all').should((calls) => {
      const sent = JSON.stringify(calls.map(({ request }) => [request.url, request.body]));
      expect(sent).to.contain('Handouts').and.not.contain('Zuleika');
    });
  });
});
