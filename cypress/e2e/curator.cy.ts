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

  get('fill-derived').click();
  field('mutationType').should('have.value', 'NONSENSE');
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
