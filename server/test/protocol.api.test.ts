import { auditServer } from 'graphql-http';
import { createTestApp } from '../src/testing';

const site = createTestApp();

test('the GraphQL-over-HTTP audit: every MUST, and all but the known few of the rest', async () => {
  const results = await auditServer({ url: `${site.url}/graphql` });

  const failed = results.filter(({ status }) => status !== 'ok').map(({ name }) => name);
  expect(results).toHaveLength(61);
  expect(failed).toEqual([]);
});
