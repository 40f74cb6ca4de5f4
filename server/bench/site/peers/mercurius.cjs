const fastify = require('fastify');
const mercurius = require('mercurius');
const { FIELDS, geneVariant, geneVariants } = require('./rows.cjs');

const schema = `
  scalar Time
  type GeneVariant { ${Object.entries(FIELDS).map((field) => field.join(': '))} }
  type PageInfo { hasNextPage: Boolean!, endCursor: String }
  type GeneVariantPage { pageInfo: PageInfo!, nodes: [GeneVariant!]! }
  type Query {
    geneVariant(id: ID!): GeneVariant
    geneVariants(first: Int, after: String): GeneVariantPage!
  }`;

const Query = {
  geneVariant: (_, args) => geneVariant(args),
  geneVariants: (_, args) => geneVariants(args),
};

fastify()
  .register(mercurius, { schema, resolvers: { Query }, jit: 1 })
  .listen({ host: '127.0.0.1', port: 0 })
  .then(console.log);
