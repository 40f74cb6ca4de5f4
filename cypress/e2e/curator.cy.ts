import { logInAsAdmin } from '../support/api';
import {
  byId,
  click,
  expectAccessible,
  expectToast,
  field,
  fill,
  get,
  open,
  row,
} from '../support/page';

// A place of its own, so that it does not matter what is in the library.
const letters = Array.from({ length: 11 }, () => 'ACGT'[Math.floor(Math.random() * 4)]).join('');
const name = `c.339delinsA${letters}G`;

function chooseFile(text) {
  field('file').selectFile(
    { contents: Cypress.Buffer.from(text), fileName: 'list.csv' },
    { force: true },
  );
  click('submit');
}

beforeEach(() => {
  logInAsAdmin();
  open('/en/admin/mutations');
});

it('offers derived fields and warnings, and leaves her own values alone', () => {
  click('add');
  fill({ proteinChange: 'p.Cys113Arg', domainAffected: 'Mine', cdnaChange: '339 c>a' });
  get('name-reading').should('contain', 'c.339C>A');
  get('name-warning').should('contain', 'p.(Cys113Ter)');
  get('derived').should('have.attr', 'aria-busy', 'false');
  expectAccessible();

  field('mutationType').should('have.value', 'NONSENSE');
  get('fill-derived').click();
  field('exonNumber').should('have.value', '1');
  field('domainAffected').should('have.value', 'Mine');
  field('proteinChange').should('have.value', 'p.Cys113Arg');

  cy.get(`[data-field="proteinChange"] ${byId('use-derived')}`).click();
  field('proteinChange').should('have.value', 'p.(Cys113Ter)');
});

it('previews a table, imports it as a draft, and shows that in its history', () => {
  click('import');
  chooseFile('no header');
  get('field-error').should('contain', 'cdna_change');
  chooseFile(`cdna_change;allele_frequency\n${name};0,001\nc.339G>A;`);
  get('count-create').should('have.text', '1');
  get('count-reject').should('have.text', '1');
  expectAccessible();

  click('apply');
  get('toast-success').find(byId('close')).click();
  row(name).within(() => {
    get('draft');
    cy.get('[data-class="NOT_CLASSIFIED"]');
    click('history');
  });
  get('revision').should('contain', 'list.csv').and('contain', '0.001');
  expectAccessible();
});

it('gives a name its own type, asks about a second record, and undoes a deletion', () => {
  const sourceType = `Source ${letters}`;
  function add() {
    click('add');
    fill({ sourceType, cdnaChange: '150 del' });
    click('submit');
  }
  add();
  expectToast('success', 'variants.added');
  add();
  get('confirm').should('contain', 'second record');
  click('confirm-yes');
  expectToast('success', 'variants.added');
  fill({ search: sourceType });
  get('row').should('have.length', 2).last().should('contain', 'Frameshift');

  for (const left of [1, 0]) {
    click('delete');
    click('confirm-yes');
    expectToast('success', 'variants.deleted');
    get('row').should('have.length', left);
  }
  click('deleted');
  get('restore').first().click();
  expectToast('success', 'history.restored');
  get('row').should('have.length', 1);
});

it('publishes sixty imported rows after one question that lists their classes', () => {
  const source = `Batch ${letters}`;
  const rows = Array.from(
    { length: 60 },
    (_, at) => `c.${700 + 3 * at}delinsA${letters}G;${at < 45 ? 'VUS' : 5};${source}`,
  );
  click('import');
  chooseFile(['cdna_change;pathogenicity;source_type', ...rows].join('\n'));
  click('apply');
  get('toast-success').find(byId('close')).click();

  fill({ search: source, status: 'draft' });
  get('select-all').should('contain', '60').click();
  get('selection').should('contain', 'Selected: 60');
  get('select').first().uncheck();
  click('publish-selected');
  get('classes').find('li').should('have.length', 2);
  expectAccessible();
  click('confirm-yes');
  expectToast('success', 'curation.publish.done');
  get('row').should('have.length', 1);

  fill({ status: 'published' });
  get('select-all').should('contain', '59').click();
  click('withdraw-selected');
  click('confirm-yes');
  get('empty');
});

it('shows the letters as they were read, before anything is stored', () => {
  click('import');
  const windows1251 = [
    0xd1, 0xe5, 0xec, 0xfc, 0xff, 0x20, 0xe8, 0xe7, 0x20, 0xca, 0xe0, 0xe7, 0xe0, 0xed, 0xe8,
  ];
  chooseFile([...Cypress.Buffer.from('cdna_change;notes\nc.102del;'), ...windows1251]);
  get('text-as-read').should('contain', 'c.102del;Семья из Казани');
  expectAccessible();
});

it('refuses a file that is no GenBank record', () => {
  expectAccessible();
  click('load-reference');
  chooseFile('>NM_133497.4\nACGTACGTACGT');
  expectToast('error', 'genetics.REFERENCE_FASTA');
});
