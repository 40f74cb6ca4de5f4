import { logIn, logInAsAdmin, mutate, signUp } from '../support/api';
import { byId, click, expectPath, expectToast, field, fill, get, open, row } from '../support/page';

const TITLE = 'Picnic in the park';
const post = () => cy.contains(byId('entry'), TITLE);

function save() {
  click('submit');
  expectToast('success', 'content.saved');
}

function selectInBody(words) {
  field('body').then(([box]) => {
    const from = box.value.indexOf(words);
    box.setSelectionRange(from, from + words.length);
  });
}

describe('an ordinary week', () => {
  let friend;
  before(() => signUp().then((viewer) => (friend = viewer)));
  beforeEach(() => {
    cy.clearCookies();
    logInAsAdmin();
  });

  it('the panel says what waits, leads to it, and has her guide', () => {
    open('/en/admin');
    get('today').find('li');
    mutate('contactMessageSend', 'ContactMessageInput', {
      name: 'Bo',
      email: 'bo@example.org',
      topic: 'GENERAL',
      message: 'Can grandparents join?',
    });
    get('task-messages').find('a').click();
    expectPath('/en/admin/inbox');
    row('Can grandparents join?');

    open('/ru/admin');
    click('to-adminGuide');
    get('contents').should('contain', 'У меня есть новость');
    cy.get('main ol li strong');
  });

  it('she writes an event with the buttons, and a reader gets it in her own time', () => {
    open('/en/admin/news');
    click('add');
    fill({ title: TITLE, body: 'Bring a hat. See the map.' });
    selectInBody('a hat');
    click('format-bold');
    get('live-preview').find('strong').should('have.text', 'a hat');

    selectInBody('the map');
    click('format-link');
    field('address').type('https://example.org/map{enter}');
    get('live-preview').find('a[href="https://example.org/map"]').should('contain', 'the map');

    field('body').type('{moveToEnd}');
    click('format-picture');
    field('picture').selectFile('docs/landing.png', { force: true });
    click('insert');
    get('insert-panel').find(byId('field-error'));
    field('alt').type('Our home page');
    click('submit');
    expectToast('error', 'format.insert.unfinished');
    click('insert');
    get('live-preview').find('img[alt="Our home page"]');
    click('format-table');
    get('live-preview').find('table');
    field('startsAt').type('2030-05-04T15:30');
    save();

    cy.clearCookies();
    open('/en');
    get('latest-news').contains('a', TITLE).click();
    get('starts').should('contain', 'May 4, 2030').and('contain', '15:30');
    cy.get('main img').scrollIntoView();
    cy.get('main img').should(([picture]) => expect(picture.naturalWidth).to.be.above(0));
    get('calendar').then(([{ href }]) =>
      cy.request(href).its('body').should('contain', `SUMMARY:${TITLE}`),
    );
  });

  it('a friend translates it, and can see nothing else', () => {
    open('/en/admin');
    field('search').type(friend.email);
    get('row').should('have.length', 1).find('[name="role"]').select('ADMIN');
    get('rights').should('contain', 'health records');
    click('confirm-no');
    row(friend.email).find('[name="translatesInto"]').select('ru');
    click('confirm-yes');
    expectToast('success', 'users.roleUpdated');

    cy.clearCookies();
    logIn(friend.email);
    open('/ru/members');
    get('novelties').should('contain', TITLE);
    open('/ru/admin');
    expectPath('/ru/dashboard');
    click('to-translate');
    cy.contains(byId('text'), TITLE).find(byId('translate')).click();
    get('original-body').should('contain', 'Bring');
    fill({ title: 'Пикник в парке', body: 'Возьмите шляпу.' });
    click('submit');
    expectToast('success', 'content.saved', 'ru');
    cy.contains(byId('text'), TITLE).should('not.exist');
  });

  it('a full stop keeps the translation, and a new meaning sends it back with the change marked', () => {
    const expectRussian = (state) => post().find(`${byId('edit-ru')} [data-state="${state}"]`);
    open('/en/admin/news');
    post().find(byId('edit')).click();
    field('title').type('.');
    get('meaning').find('[value="same"]').should('be.checked');
    save();
    expectRussian('CURRENT');

    post().find(byId('edit')).click();
    field('title').type(' Postponed');
    get('meaning').find('[value="changed"]').should('be.checked');
    save();
    expectRussian('OUTDATED');

    open('/en/translate?into=ru');
    cy.contains(byId('text'), TITLE).find(byId('translate')).click();
    get('original-title').find('ins').should('contain', 'Postponed');
  });

  it('she deletes a resource by mistake, and gets it back', () => {
    open('/en/admin/resources');
    get('row')
      .first()
      .find('th span')
      .first()
      .invoke('text')
      .then((title) => {
        row(title).find(byId('delete')).click();
        click('confirm-yes');
        expectToast('success', 'resources.deleted');
        cy.contains(byId('row'), title).should('not.exist');

        click('show-deleted');
        cy.contains(byId('revision'), title).find(byId('restore')).click();
        click('confirm-yes');
        row(title);
      });
  });
});
