// What both peers read: the site's own table, by prepared statements, with no rules to apply.
const { Pool } = require('pg');

const FIELDS = {
  id: 'ID!',
  cdnaChange: 'String!',
  proteinChange: 'String',
  transcriptReference: 'String!',
  genomicPosition: 'String',
  rsId: 'String',
  mutationType: 'String!',
  exonNumber: 'Int',
  domainAffected: 'String',
  pathogenicity: 'String!',
  clinicalSignificance: 'String',
  classifiedAsOf: 'String',
  alleleFrequency: 'Float',
  numberOfPatients: 'Int!',
  sourceType: 'String!',
  sourceReference: 'String',
  tags: '[String!]!',
  version: 'Int!',
  createdAt: 'Time!',
  updatedAt: 'Time!',
};

const columns = Object.keys(FIELDS).map(
  (field) => `${field.replace(/[A-Z]/g, '_$&').toLowerCase()} AS "${field}"`,
);
const SELECT = `SELECT ${columns.join()} FROM gene_variants WHERE published`;
const ORDER = 'ORDER BY created_at DESC, id DESC LIMIT $1';
const STATEMENTS = {
  one: `${SELECT} AND id = $1`,
  first: `${SELECT} ${ORDER}`,
  next: `${SELECT} AND (created_at, id) < ($2, $3) ${ORDER}`,
};

const pool = new Pool({ connectionString: process.env.DATABASE_URL });
const run = async (name, ...values) =>
  (await pool.query({ name, text: STATEMENTS[name], values })).rows;

async function geneVariants({ first, after }) {
  const rows = await (after
    ? run('next', first + 1, ...after.split('|'))
    : run('first', first + 1));
  const nodes = rows.slice(0, first);
  const last = nodes.at(-1);
  const endCursor = last ? `${last.createdAt.toISOString()}|${last.id}` : null;
  return { pageInfo: { hasNextPage: rows.length > first, endCursor }, nodes };
}

const geneVariant = async ({ id }) => (await run('one', id))[0] ?? null;

module.exports = { FIELDS, geneVariant, geneVariants };
