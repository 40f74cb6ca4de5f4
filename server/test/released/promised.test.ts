import { readFileSync } from 'node:fs';
import { buildSchema, findBreakingChanges, parse, validate } from 'graphql';
import { EXAMPLES } from '../../../client/src/playground/examples';
import { packagePath } from '../../src/platform/paths';

const read = (path) => readFileSync(packagePath(path), 'utf8');
const promised = buildSchema(read('server/test/released/promised.graphql'));
const present = read('schema.graphql');

const breaksOf = (schema) =>
  findBreakingChanges(promised, buildSchema(schema)).map(({ description }) => description);

test('the API keeps what is documented', () => {
  expect(breaksOf(present)).toEqual([]);
});

test('all that the docs and the explorer show is promised', () => {
  const blocks = read('docs/api.md').matchAll(/```graphql\n([^`]+)```|-d '(\{"query"[^']+)'/g);
  const documented = [...blocks].map(([, block, body]) => block ?? JSON.parse(body).query);
  expect(documented.length).toBeGreaterThan(7);

  const shown = [...documented, ...EXAMPLES.map(({ query }) => query)];
  expect(shown.flatMap((query) => validate(promised, parse(query))).map(String)).toEqual([]);
});

test.each([
  ['a renamed query', /\bgeneVariantLookup\(/, 'variantLookup(', 'Query.geneVariantLookup'],
  ['a renamed filter', /\bchangedSince:/, 'since:', 'GeneVariantFilter.changedSince'],
  [
    'a field that may now be null',
    'transcriptReference: String!',
    'transcriptReference: String',
    'transcriptReference',
  ],
  ['a lost enum value', /^ +SAME_RS_ID$/m, '', 'SAME_RS_ID'],
])('%s is noticed', (_name, before, after, culprit) => {
  expect(breaksOf(present.replace(before, after))).toEqual([expect.stringContaining(culprit)]);
});

test('what is not documented may change', () => {
  const changed = present.replace(/\bchatDays:/, 'chatsByDay:');
  expect(changed).not.toBe(present);
  expect(breaksOf(changed)).toEqual([]);
});
