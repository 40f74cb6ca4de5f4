// The watch reads the stand-in of cypress/run.mjs, whose records are made up.
import {
  asAdmin,
  graphql,
  logIn,
  logInAsAdmin,
  mutate,
  run,
  signUp,
  succeeded,
  uniqueEmail,
} from '../support/api';
import {
  byId,
  click,
  expectAccessible,
  expectPath,
  expectToast,
  field,
  fill,
  get,
  messages,
  open,
} from '../support/page';

const NAME = 'c.1201_1205del';
const confirm = () => cy.get('[role="dialog"]').find(byId('confirm-yes')).click();

describe('the site keeps itself current', () => {
  const email = uniqueEmail();

  it('a parent asks to hear of her child’s variant', () => {
    signUp({ email });
    mutate('affectedPersonCreate', 'AffectedPersonInput', {
      ...{ relation: 'CHILD', birthYear: 2010, country: 'BR', geneticallyConfirmed: 'YES' },
      ...{ firstVariant: NAME, agreedToRegister: true },
    }).then(succeeded);
    open('/en/family');
    get('notices').should('contain', NAME);
    click('turn-notices');
    expectToast('success', 'notices.on');
    expectAccessible();
  });

  it('the admin turns the watch on, and decides on what it brings', () => {
    logInAsAdmin();
    open('/en/admin/mutations');
    click('show-unlisted');
    get('unlisted').should('contain', NAME);

    open('/en/admin');
    click('turn-on-watch');
    get('step-WATCH').should('have.attr', 'data-status', 'DONE');
    open('/en/admin/watch?kind=NEW_VARIANT');
    get('source-CLINVAR').should('contain', 'Last success');
    get('proposal').should('have.length', 3);
    fill({ category: 'PATHOGENIC' });
    get('proposal').should('have.length', 2);
    expectAccessible();
    click('publish-all');
    confirm();
    expectToast('success', 'watch.publish.done');
    get('proposal').should('not.exist');

    fill({ kind: 'NEW_TRIAL' });
    get('proposal').should('contain', 'A made-up study');
    click('publish');
    confirm();
    expectToast('success', 'watch.publish.done');

    fill({ kind: 'NEW_PAPER' });
    cy.contains(byId('proposal'), 'number 1').find(byId('write-summary')).click();
    field('pmid').should('have.value', '1');
    fill({ summary: 'What the first paper found.' });
    click('submit');
    get('proposal').should('have.length', 2);
  });

  it('a paper fills itself in from its DOI', () => {
    logInAsAdmin();
    open('/en/admin/content/article');
    click('add');
    fill({ summary: 'What the second paper found.' });
    field('lookUp').type('no number{enter}');
    get('filled').should('contain', messages.en['error.INVALID_PAPER_NUMBER']);
    field('lookUp').clear().type('https://doi.org/10.5555/test.2{enter}');
    field('title').should('have.value', 'A made-up paper on KCNV2, number 2');
    click('submit');
    expectToast('success', 'content.saved');
  });

  it('the parent is told what changed, and a visitor reads the rest', () => {
    logIn(email);
    open('/en/members');
    get('novelties').contains('a', NAME).click();
    get('class-change').should('have.length', 1).and('contain', 'ClinVar');
    get('notices').should('contain', messages.en['notices.ask.title']);

    cy.clearCookies();
    open(`/en/variants/${NAME}`);
    get('class-changes').should('contain', 'entered our library');
    open('/pt/research');
    get('treatment').should('contain', 'julho de 2026');
    get('trial').should('contain', 'Brasil').and('contain', '4 anos');
    get('papers')
      .should('contain', 'What the first paper found.')
      .and('contain', 'the second paper');
    expectAccessible();
  });
});

it('a researcher finds a release to cite, and proposes a study', () => {
  asAdmin(() =>
    graphql('{ contentEntries(kind: SETTINGS) { id } }').then(({ contentEntries: [{ id }] }) =>
      run(`contentEntryUpdate(id: "${id}", input: { dataLicence: "CC-BY-4.0" })`),
    ),
  );
  logInAsAdmin();
  open('/en/admin/mutations');
  click('make-release');
  confirm();
  get('release').should('have.length', 1);

  cy.clearCookies();
  cy.request('/en/researchers').then(({ body }) => {
    const markup = new DOMParser()
      .parseFromString(body, 'text/html')
      .querySelector('[type="application/ld+json"]');
    expect(JSON.parse(markup.textContent)).to.include({ '@type': 'Dataset' });
  });
  open('/en');
  cy.contains('footer a', messages.en['footer.api']).click();
  expectPath('/en/researchers');
  get('licence').should('contain', 'CC BY 4.0');
  get('citation').should('contain', '/downloads/releases/');
  get('release')
    .find('a[download]')
    .each(([{ href }]) => cy.request(href).its('body').should('exist'));
  fill({
    name: 'Dr Test',
    email: uniqueEmail(),
    institution: 'Eye Institute',
    title: 'Ten years',
    aims: 'To learn.',
    needs: 'Diaries.',
  });
  get('proposal-form').find(byId('submit')).click();
  get('sent');

  logInAsAdmin();
  open('/en/admin');
  get('today').should('contain', '1 study was proposed');
});
