import { asAdmin, mutate } from '../support/api';
import { byId, click, expectAccessible, field, fill, get, messages, open } from '../support/page';
import { answer, paste } from '../support/report';

// Nothing else in the library is at this residue, or has this source.
const SOURCE = `Spec ${crypto.randomUUID().slice(0, 8)}`;
const add = (cdnaChange, published) =>
  mutate(
    'geneVariantCreate',
    'GeneVariantInput',
    { cdnaChange, published, sourceType: SOURCE, pathogenicity: 'CONFLICTING' },
    'geneVariant { id }',
  ).its('geneVariant.id');

describe('the public variant library', () => {
  const ids = { published: '', draft: '' };
  before(() => {
    asAdmin(() => {
      add('c.4C>A', true).then((id) => (ids.published = id));
      add('c.4C>G', false).then((id) => (ids.draft = id));
    });
  });

  it('comes from the server with its data, and hides a draft even from an admin', () => {
    cy.request('/pt/variants').its('body').should('contain', 'data-testid="variant-link"');
    cy.request(`/en/variants/${ids.published}`)
      .its('body')
      .should('contain', '<title>c.4C&gt;A')
      .and('contain', messages.en['variantLibrary.class.CONFLICTING'])
      .and('contain', messages.en['variantLibrary.notRecorded']);
    // Nothing read for one request may reach the next.
    cy.request('/en/contact').its('body').should('not.contain', SOURCE);

    const expectMissing = (id) =>
      cy
        .request({ url: `/en/variants/${id}`, failOnStatusCode: false })
        .its('status')
        .should('eq', 404);
    expectMissing('unknown');
    expectMissing(ids.draft);
    asAdmin(() => expectMissing(ids.draft));
  });

  it('explains a report, has it again after Back, and keeps the names out of the address', () => {
    open('/ru');
    click('open-variants');
    paste('с.4 с>а\nc.4C>G');
    click('submit');
    answer(['ONE_COPY', 'ONE_COPY']);
    click('explain');
    get('reading').first().should('have.attr', 'data-outcome', 'SAME_DNA');
    get('read-as').first().should('have.text', 'c.4C>A');
    get('reading').last().should('have.attr', 'data-outcome', 'NOT_LISTED');
    get('combination').should('have.attr', 'data-combination', 'TWO');
    cy.location('href').should('match', /\/ru\/variants$/);
    expectAccessible();

    get('reading').find(byId('variant-link')).click();
    cy.title().should('contain', 'c.4C>A');
    expectAccessible();
    cy.go('back');
    field('report').should('contain.value', 'c.4C>G');
    get('combination').should('have.attr', 'data-combination', 'TWO');
  });

  it('is browsed by plot, search and filter', () => {
    open('/en/variants');
    get('plot').focus().trigger('keydown', { key: 'Home' });
    get('plot').should('have.attr', 'aria-valuenow', '2');
    get('protein-map').should('contain', SOURCE);

    field('pathogenicity').should('have.value', 'PATHOGENIC,LIKELY_PATHOGENIC').select(0);
    click('next-page');
    get('variant-list').find(byId('count')).should('contain', '21');
    fill({ search: SOURCE });
    get('variant-list').find(byId('row')).should('have.length', 1);
    fill({ pathogenicity: 'BENIGN' });
    get('variant-list').find(byId('empty'));
  });
});
