export { operationsOf, problems } from './browser';
export { onPostgres } from './database';
export * from './factories';
export { createTestApp } from './test-app';
export { until } from './until';
export { withoutTokens } from './without-tokens';
