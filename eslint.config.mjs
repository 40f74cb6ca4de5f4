import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const SOURCE = ['{client,server}/src/**/*.{ts,tsx}'];
const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**', 'server/test/**', 'cypress/**'];
const literalText = 'Put visible text in locales/.';

export default defineConfig(
  globalIgnores(['**/dist/', '**/*.generated.ts', 'data/']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { ignoreRestSiblings: true, argsIgnorePattern: '^_' },
      ],
    },
  },
  { files: ['**/*.{js,cjs}'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['client/src/**'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: SOURCE,
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-unused-vars': [
        'error',
        { ignoreRestSiblings: true, argsIgnorePattern: '^_' },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: String.raw`JSXText[value=/[A-Za-z\u00c0-\u04ff]/]`, message: literalText },
        {
          selector: 'JSXAttribute[name.name=/^(alt|aria-label|placeholder)$/] > Literal',
          message: literalText,
        },
      ],
      'no-restricted-imports': [
        'error',
        {
          name: '@apollo/client/react',
          importNames: ['useQuery', 'useLazyQuery', 'useMutation', 'useSubscription'],
          message: 'Use the hook generated from a .graphql file.',
        },
      ],
    },
  },
  {
    files: SOURCE,
    ignores: [...TESTS, 'server/src/main.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'process', property: 'env', message: 'Settings come through Config.' },
      ],
    },
  },
);
