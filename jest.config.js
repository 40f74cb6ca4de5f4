const transform = {
  '\\.[jt]sx?$': [
    '@swc/jest',
    {
      jsc: {
        target: 'es2022',
        parser: { syntax: 'typescript', tsx: true, decorators: true },
        transform: {
          legacyDecorator: true,
          useDefineForClassFields: false,
          react: { runtime: 'automatic' },
        },
      },
    },
  ],
};

/** Packages published only as ES modules, which Jest cannot load on Node 20 untransformed. */
const esModules = [
  '@borewit',
  '@formatjs',
  '@noble',
  '@scure',
  '@tokenizer',
  'age-encryption',
  'client-zip',
  'file-type',
  'intl-messageformat',
  'p-limit',
  'react-intl',
  'strtok3',
  'token-types',
  'uint8array-extras',
  'yocto-queue',
  // react-markdown, and all that it is made of.
  '(estree|hast|mdast|unist)-util-.+',
  '(micromark|remark|vfile|character-entities)[^/]*',
  '(comma|space)-separated-tokens',
  '@ungap|bail|decode-named-character-reference|devlop|html-url-attributes|is-plain-obj',
  'longest-streak|markdown-table|zwitch',
  'property-information|react-markdown|trim-lines|trough|unified',
];

const common = {
  transform,
  transformIgnorePatterns: [`/node_modules/(?!(${esModules.join('|')})/)`],
  // It offers itself to `require` under the condition `module-sync`, which Jest does not know.
  moduleNameMapper: { '^file-type$': '<rootDir>/node_modules/file-type/index.js' },
  modulePathIgnorePatterns: ['<rootDir>/(client|server)/dist/'],
};

module.exports = {
  testTimeout: 30_000,
  maxWorkers: '100%',
  projects: [
    {
      ...common,
      displayName: 'unit',
      testMatch: ['<rootDir>/server/**/*.test.ts'],
      testPathIgnorePatterns: ['\\.api\\.test\\.ts$', '/test/installed/'],
    },
    {
      ...common,
      displayName: 'api',
      testMatch: ['<rootDir>/server/**/*.api.test.ts'],
      globalSetup: '<rootDir>/server/src/testing/global-setup.ts',
    },
    {
      ...common,
      displayName: 'client',
      testMatch: ['<rootDir>/client/src/**/*.test.{ts,tsx}'],
      testEnvironment: '<rootDir>/client/src/testing/environment.ts',
      setupFilesAfterEnv: ['<rootDir>/client/src/testing/setup.ts'],
      moduleNameMapper: {
        '\\.(css|png|svg|woff2)(\\?inline)?$': '<rootDir>/client/src/testing/asset.ts',
        '^@shared/(.*)$': '<rootDir>/server/src/shared/$1',
        '^@locales/(.*)$': '<rootDir>/locales/$1',
      },
    },
  ],
};
