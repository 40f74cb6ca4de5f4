import { asAdmin, graphql, logInAsAdmin, mutate, succeeded } from '../support/api';

const PULL = `query Pull($after: String, $filter: GeneVariantFilter) {
  geneVariants(first: 20, after: $after, filter: $filter) {
    totalCount
    pageInfo { hasNextPage endCursor }
    nodes { id cdnaChange pathogenicity published notes }
  }
}`;

function pullAll(filter = null, after = null, earlier = []) {
  return graphql(PULL, { after, filter }).then(
    ({ geneVariants: { nodes, pageInfo, totalCount } }) => {
      const all = [...earlier, ...nodes];
      if (pageInfo.hasNextPage) return pullAll(filter, pageInfo.endCursor, all);
      expect(new Set(all.map(({ id }) => id)).size).to.equal(totalCount);
      return all;
    },
  );
}

function runExample(name) {
  cy.get('.graphiql-query-editor .view-lines').should('contain', 'query');
  cy.contains('.graphiql-tab-button', name).click();
  cy.get('.graphiql-query-editor .view-lines').should('contain', name);
  cy.get('.graphiql-execute-button').click();
  return cy.get('.result-window');
}

describe('a research partner', () => {
  it('pulls every published mutation, and never a draft or a note', () => {
    asAdmin(() => {
      for (const [cdnaChange, published] of [
        ['c.7A>G', true],
        ['c.5T>A', false],
      ]) {
        const input = { cdnaChange, published, sourceType: 'Test', notes: 'Private' };
        mutate('geneVariantCreate', 'GeneVariantInput', input).then(succeeded);
      }
    });

    pullAll().then((variants) => {
      const names = variants.map(({ cdnaChange }) => cdnaChange);
      expect(names).to.have.length.above(78).and.include('c.7A>G').and.not.include('c.5T>A');
      expect(variants.filter(({ notes, published }) => notes || !published)).to.deep.equal([]);
    });
    pullAll({ pathogenicity: ['CONFLICTING'] }).should('have.length', 3);
  });

  it('runs the examples in an explorer that loads nothing from elsewhere', () => {
    cy.visit('/playground');
    runExample('Pull').should('contain', 'cdnaChange');
    runExample('Admin').should('contain', 'Authentication');
    cy.window().then(({ performance, location }) => {
      const hosts = performance.getEntriesByType('resource').map(({ name }) => new URL(name).host);
      expect([...new Set(hosts)].filter(Boolean)).to.deep.equal([location.host]);
    });
  });

  it('becomes an admin there only with an admin’s session', () => {
    logInAsAdmin();
    cy.visit('/playground');
    runExample('Admin').should('contain', '"ADMIN"').and('contain', 'allGeneVariants');
  });
});
