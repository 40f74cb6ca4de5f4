import { logInAsAdmin } from '../support/api';
import {
  byId,
  click,
  expectAccessible,
  expectPath,
  expectToast,
  fill,
  get,
  open,
} from '../support/page';

const entry = () => cy.contains(byId('entry'), 'Наша история');
const statusOf = (url) => cy.request({ url, followRedirect: false, failOnStatusCode: false });

function save() {
  click('submit');
  expectToast('success', 'content.saved', 'ru');
}

it('the volunteer adds a page in Russian, moves it, undoes an edit, and brings it back', () => {
  logInAsAdmin();
  open('/ru/admin/content/page');
  click('add');
  fill({ title: 'Наша история', lead: 'Как всё началось.', body: 'Мы семьи.', inFooter: true });
  save();

  cy.contains('footer a', 'Наша история').click();
  expectPath('/ru/nasha-istoriya');
  cy.title().should('contain', 'Наша история');
  expectAccessible();
  cy.request('/pt/nasha-istoriya')
    .its('body')
    .should('match', /lang="ru".*Мы семьи/s);
  cy.request('/sitemap-ru.xml').its('body').should('contain', '/ru/nasha-istoriya<');

  cy.go('back');
  entry().find(byId('edit')).click();
  fill({ slug: 'story', body: 'Мы родители.' });
  save();
  statusOf('/ru/nasha-istoriya').should(({ status, headers }) =>
    expect([status, headers.location]).to.deep.equal([301, '/ru/story']),
  );

  entry().find(byId('history')).click();
  cy.get('[data-field="body"] ins').first().should('have.text', 'родители.');
  expectAccessible();
  click('restore');
  click('confirm-yes');
  expectToast('success', 'history.restored', 'ru');
  cy.request('/ru/story').its('body').should('contain', 'Мы семьи.');

  entry().find(byId('delete')).click();
  click('confirm-yes');
  get('empty');
  statusOf('/ru/nasha-istoriya').its('status').should('eq', 404);
  click('show-deleted');
  get('revision').should('contain', 'Наша история');
  click('restore');
  click('confirm-yes');
  entry().find(byId('address')).find('a').click();
  cy.get('main').should('contain', 'Мы семьи.');
});
