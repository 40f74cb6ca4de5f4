import { auditServer } from 'graphql-http';
import { createTestApp } from '../src/testing';

const site = createTestApp();

test('the GraphQL-over-HTTP audit: every MUST, and all but the known few of the rest', async () => {
  const results = await auditServer({ url: `${site.url}/graphql` });

  const failed = results.filter(({ status }) => status !== 'ok').map(({ name }) => name);
  expect(results).toHaveLength(61);
  // A 400 is what lets a partner's script, or a proxy's log, see that a query is wrong.
  expect(failed).toEqual([
    'SHOULD use 200 status code on document parsing failure when accepting application/json',
    'SHOULD use 200 status code on document validation failure when accepting application/json',
    'SHOULD use a status code of 200 on variable coercion failure when accepting application/json',
  ]);
});
