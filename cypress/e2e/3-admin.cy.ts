import { ADMIN, graphql, logInAsAdmin, mutate, PASSWORD, signUp } from '../support/api';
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
  row,
} from '../support/page';

const EVERY_FIELD = {
  cdnaChange: 'c.100G>T',
  proteinChange: 'p.(Gly34Cys)',
  mutationType: 'MISSENSE',
  transcriptReference: 'NM_133497.4',
  genomicPosition: 'NC_000009.12:g.2717839',
  wildTypeSequence: 'G',
  mutantSequence: 'T',
  exonNumber: '1',
  domainAffected: 'Test domain',
  sourceType: 'Test source',
  sourceReference: 'Test reference',
  sourceDescription: 'Made up by a test',
  pathogenicity: 'UNCERTAIN_SIGNIFICANCE',
  clinicalSignificance: 'Test wording',
  alleleFrequency: '0,000012',
  numberOfPatients: '3',
  tags: 'one, two ,, ',
  notes: 'A private note',
};

/** Opens a page in a frame, which has a socket and a cache of its own, as another window has. */
function openSecondWindow(path) {
  cy.document().then((document) => {
    const frame = Object.assign(document.createElement('iframe'), { id: 'second', src: path });
    frame.style.cssText = 'width: 1200px; height: 300px';
    document.body.append(frame);
  });
}
const secondWindow = () =>
  cy.get('#second').its('0.contentDocument.body').should('not.be.empty').then(cy.wrap);

describe('an admin', () => {
  // First of all specs that need an admin, as the link works only while there is none.
  it('is made through the one-time link', () => {
    for (const outcome of ['success', 'error']) {
      cy.clearCookies();
      open('/en');
      open(Cypress.env('setupLink'));
      fill({ email: ADMIN, password: PASSWORD, confirmPassword: PASSWORD });
      click('submit');
      expectToast(outcome, outcome === 'success' ? 'signup.success' : 'error.INVALID_LINK');
      expectPath(outcome === 'success' ? '/en/admin' : '/en/setup');
    }
  });

  it('adds, publishes and deletes a mutation, and a second window follows', () => {
    logInAsAdmin();
    open('/en/admin');
    click('to-adminMutations');
    get('row').should('have.length', 25);
    expectAccessible();
    openSecondWindow('/ru/admin/mutations');
    secondWindow().find(byId('row')).should('have.length', 25);

    click('add');
    click('submit');
    get('toast-error')
      .should('contain', 'Validation Error')
      .and('contain', 'Source type and cDNA change are required');
    fill(EVERY_FIELD);
    click('submit');
    expectToast('success', 'variants.added');
    secondWindow().contains(byId('row'), 'c.100G>T').find(byId('draft'));

    row('c.100G>T').find(byId('edit')).click();
    const stored = { ...EVERY_FIELD, alleleFrequency: '0.000012', tags: 'one, two' };
    for (const [name, value] of Object.entries(stored)) field(name).should('have.value', value);
    fill({ published: true });
    click('submit');
    get('confirm').should('contain', 'Uncertain significance');
    click('confirm-yes');
    expectToast('success', 'variants.updated');
    secondWindow().contains(byId('row'), 'c.100G>T').find(byId('published'));

    row('c.100G>T').find(byId('delete')).click();
    get('confirm').should('contain', 'Are you sure you want to delete this mutation?');
    click('confirm-yes');
    expectToast('success', 'variants.deleted');
    secondWindow().should('not.contain', 'c.100G>T');
  });

  it('searches, sorts and pages the mutations', () => {
    logInAsAdmin();
    open('/en/admin/mutations');
    click('sort-POSITION');
    click('sort-POSITION');
    get('row').first().should('contain', 'c.*308T>G');
    click('next-page');
    get('count').should('contain', '26–50');
    field('search').type('rs202036979');
    get('row').should('have.length', 1).and('contain', 'c.339C>A');
    field('search').type('000');
    get('empty').should('have.text', 'No mutations found');
  });

  it("is warned before saving over another editor's change, or losing her own", () => {
    logInAsAdmin();
    const input = { title: 'Shared draft', description: 'First', category: 'SUPPORT' };
    mutate('resourceCreate', 'ResourceInput', input, 'resource { id }').then(({ resource }) => {
      open('/en/admin/resources');
      row('Shared draft').find(byId('edit')).click();
      fill({ description: 'Mine' });
      graphql(
        `mutation { resourceUpdate(id: "${resource.id}", input: { title: "Theirs" }) { userErrors { code } } }`,
      );
    });
    row('Theirs').should('exist');
    field('title').should('have.value', 'Shared draft');

    click('cancel');
    click('confirm-no');
    field('description').should('have.value', 'Mine');
    click('submit');
    click('confirm-yes');
    expectToast('success', 'resources.updated');
    row('Shared draft').find(byId('delete')).click();
    click('confirm-yes');
    expectToast('success', 'resources.deleted');
  });

  it('uploads a file, which members then download under its own name', () => {
    const choose = (fileName, text) =>
      field('file').selectFile({ fileName, contents: Cypress.Buffer.from(text) });
    logInAsAdmin();
    open('/en/resources');
    click('manage-resources');
    click('add');
    click('submit');
    expectToast('error', 'error.TITLE_AND_DESCRIPTION_REQUIRED');
    expectAccessible();

    fill({ title: 'Ребёнок в школе', description: 'Памятка', tags: 'a, b, c, d', published: true });
    choose('Памятка.pdf', '<html>not a PDF</html>');
    click('submit');
    expectToast('error', 'error.FILE_CONTENT_MISMATCH');
    choose('Памятка.pdf', `%PDF-1.4\n${' '.repeat(1_572_864)}`);
    get('chosen-file').should('contain', 'Памятка.pdf').and('contain', '1.50 MB');
    click('submit');
    expectToast('success', 'resources.created');

    signUp();
    open('/ru/resources');
    field('search').type('ребенок в школе памятка');
    get('resource').should('have.length', 1).and('contain', '1,50 МБ');
    get('tag').should('have.length', 3);
    get('open').then(([link]) => {
      cy.request(link.href)
        .its('headers.content-disposition')
        .should('contain', encodeURIComponent('Памятка.pdf'));
    });
  });

  it("finds a member, and changes her role, but not the last admin's", () => {
    signUp({ surname: 'Conceição' });
    logInAsAdmin();
    open('/en/admin');
    get('count-admins').should('have.text', '1');
    field('search').type('conceicao');
    get('row').should('have.length', 1);
    expectAccessible();
    fill({ role: 'MODERATOR' });
    click('confirm-yes');
    expectToast('success', 'users.roleUpdated');
    field('role').should('have.value', 'MODERATOR');

    field('search').clear().type(ADMIN);
    get('row').should('have.length', 1).and('contain', ADMIN);
    fill({ role: 'USER' });
    click('confirm-yes');
    expectToast('error', 'error.LAST_ADMIN');
    field('role').should('have.value', 'ADMIN');
  });

  it('reads, as plain text, what a member wrote after pressing Make a Donation', () => {
    signUp();
    open('/en/members');
    click('donate');
    get('topic-note').should('contain', 'not set up yet');
    fill({ message: '<b>Hello</b>' });
    click('submit');
    get('sent').should('be.visible');

    logInAsAdmin();
    open('/en/admin/inbox');
    row('<b>Hello</b>').should('contain', 'Making a donation');
    expectAccessible();
  });
});
