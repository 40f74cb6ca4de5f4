// Made-up reports, pasted into the real page or opened as PDFs.
import { signUp } from '../support/api';
import { click, expectAccessible, expectToast, field, get, open } from '../support/page';
import { pdfOf } from '../support/pdf';
import { answer, expectMarked, paste } from '../support/report';

function find(language, text) {
  open(`/${language}/variants`);
  paste(text);
  click('submit');
}

function expectResult(combination) {
  click('explain');
  get('combination').should('have.attr', 'data-combination', combination);
}

function choose(contents, fileName = 'report.pdf', mimeType = 'application/pdf') {
  field('file').selectFile(
    { contents: Cypress.Buffer.from(contents), fileName, mimeType },
    { force: true },
  );
}

describe('a pasted report', () => {
  it('in English keeps its rows apart, and sends only the names', () => {
    const sent = [];
    cy.intercept('/graphql*', ({ url, body }) => void sent.push(url + JSON.stringify(body)));
    find(
      'en',
      'Patient: Jane Roe\nDOB: 01.02.2018\nVariant\tZygosity\tGene\nc.80G>A\tHeterozygous\tCNGA3\nc.1381G>A\tHomozygous\tKCNV2',
    );
    expectMarked(['NOT_THEIRS', 'BOTH_COPIES']);
    get('own-words').last().should('contain', 'Homozygous').and('not.contain', 'CNGA3');
    get('combination').should('not.exist');

    click('explain');
    get('field-error');
    get('combination').should('not.exist');
    expectAccessible();

    answer(['NOT_THEIRS', 'BOTH_COPIES']);
    expectResult('SAME_TWICE');
    get('reading').should('have.length', 1).and('have.attr', 'data-outcome', 'SAME_DNA');
    expectAccessible();
    cy.then(() =>
      expect(sent.join())
        .to.contain('1381')
        .and.not.to.match(/Roe|2018|CNGA3|zygous/),
    );
  });

  it('in Russian marks nothing that it did not wholly understand, and follows her answers', () => {
    find(
      'ru',
      'В гене KCNV2 у пробанда выявлен вариант с.427G>T.\nУ сестры обнаружен вариант с.1381G>А, у пробанда его нет.',
    );
    expectMarked([null, null]);
    answer(['ONE_COPY', 'NOT_THEIRS']);
    expectResult('ONE');

    answer(['ONE_COPY', 'NOT_THEIRS'], 'UNKNOWN');
    get('combination').should('not.exist');
    expectResult('UNCLEAR');

    paste('c.339C>A');
    get('combination').should('not.be.visible');
  });

  it('in Portuguese reads a deletion in words, which a member saves to her child’s record', () => {
    signUp();
    find('pt', 'Deleção em homozigose dos éxons 1 e 2 do gene KCNV2');
    expectMarked(['BOTH_COPIES']);
    answer(['BOTH_COPIES']);
    expectResult('SAME_TWICE');
    get('reading').should('contain', 'éxons 1–2');

    cy.window().then((window) => cy.stub(window, 'print').as('print'));
    click('print');
    cy.get('@print').should('have.been.calledOnce');

    click('save-variants');
    field('personId').select(1);
    click('submit');
    expectToast('success', 'person.saved', 'pt');
    open('/pt/family');
    get('variants').should('contain', 'éxons 1–2').and('contain', 'duas cópias');
  });

  it('that says NOT DETECTED gives no variants', () => {
    find(
      'en',
      'Gene: KCNV2\nVariant tested: c.1381G>A\nResult: NOT DETECTED\nVariant tested: c.339C>A\nResult: NOT DETECTED',
    );
    expectMarked(['NOT_FOUND', 'NOT_FOUND']);
    answer(['NOT_FOUND', 'NOT_FOUND']);
    expectResult('NONE');
  });

  it('asks which of several names was meant', () => {
    find('en', 'c.8-11del');
    answer(['ONE_COPY']);
    get('spelling').find('[value="c.8_11del"]').check();
    expectResult('ONE');
    get('read-as').should('have.text', 'c.8_11del');
  });
});

describe('a PDF', () => {
  const lines = (...texts) => texts.map((text, at) => [40, 60 + 14 * at, text]);
  const byColumns = (rows) =>
    rows[0].flatMap((_, column) =>
      rows.map((row, at) => [40 + 150 * column, 60 + 14 * at, row[column]]),
    );
  const TABLE = byColumns([
    ['Gene', 'Variant', 'Zygosity'],
    ['CNGB3', 'c.1148del', 'Homozygous'],
    ['KCNV2', 'c.339C>A', 'Heterozygous'],
    ['KCNV2', 'c.427G>T', 'Heterozygous'],
  ]);
  const OF_TABLE = ['NOT_THEIRS', 'ONE_COPY', 'ONE_COPY'];

  for (const [layout, language, pdf, marked] of [
    ['a table that is stored column by column', 'en', pdfOf([TABLE]), OF_TABLE],
    [
      'a table on a page that is turned sideways',
      'en',
      pdfOf([TABLE], { sideways: true }),
      OF_TABLE,
    ],
    [
      'fields that run over two pages',
      'ru',
      pdfOf([
        lines('Ген: KCNV2', 'Вариант: с.778А>Т (p.Lys260Ter)'),
        lines('Зиготность: гомозигота', 'Класс: патогенный'),
      ]),
      ['BOTH_COPIES'],
    ],
    [
      'prose',
      'pt',
      pdfOf([
        lines(
          'A variante c.427G>T no gene KCNV2, presente em',
          'heterozigose na mãe, não foi vista na criança.',
        ),
      ]),
      [null],
    ],
  ]) {
    it(`with ${layout} is read on the device`, () => {
      open(`/${language}/variants`);
      choose(pdf);
      get('file-outcome').should('have.attr', 'data-outcome', 'read');
      click('submit');
      expectMarked(marked);
    });
  }

  it('is the only thing that loads its reader, and a scan or a photo gets an explanation', () => {
    const loaded = () =>
      cy.window().then(({ performance }) =>
        performance
          .getEntriesByType('resource')
          .map(({ name }) => name)
          .join(),
      );
    find('en', 'c.339C>A');
    get('finding');
    loaded().should('not.contain', 'pdf');

    for (const [outcome, ...file] of [
      ['picture', pdfOf([[]])],
      ['partlyPicture', pdfOf([lines('KCNV2 c.339C>A heterozygous'), []])],
      ['failed', 'not a PDF'],
      ['picture', 'a photo', 'report.jpg', 'image/jpeg'],
    ]) {
      choose(...file);
      get('file-outcome').should('have.attr', 'data-outcome', outcome).and('contain', 'c.339C>A');
    }
    loaded().should('contain', 'pdf');
  });
});
