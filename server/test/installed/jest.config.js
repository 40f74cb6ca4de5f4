// `npm run test:installed`: the packed site in real processes, with PostgreSQL and S3.
const { projects } = require('../../../jest.config');

const { transform, transformIgnorePatterns, modulePathIgnorePatterns } = projects[0];

module.exports = {
  rootDir: '../../..',
  testMatch: ['<rootDir>/server/test/installed/*.test.ts'],
  testTimeout: 180_000,
  maxWorkers: '100%',
  transform,
  transformIgnorePatterns,
  modulePathIgnorePatterns,
};
