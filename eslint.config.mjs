import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const SOURCE = ['{client,server}/src/**/*.{ts,tsx}'];
const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**', 'server/test/**', 'cypress/**'];

const LETTER = String.raw`/[A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u04ff]/`;
const MESSAGE_ID = String.raw`/^[a-z]\w*(\.\w*)+$/`;
const TEXT_PROP =
  '/^(alt|title|placeholder|label|children|aria-(label|placeholder|valuetext|(role)?description)|(helper|noOptions)Text|titleAccess|primary|secondary)$/';

/** Words written where a reader sees or hears them: directly, or as a branch of a condition. */
function literalText() {
  const places = [
    ':matches(JSXElement, JSXFragment) > JSXExpressionContainer',
    `JSXAttribute[name.name=${TEXT_PROP}]`,
    `JSXAttribute[name.name=${TEXT_PROP}] > JSXExpressionContainer`,
    `JSXAttribute Property[key.value=${TEXT_PROP}]`,
    `JSXAttribute Property[key.name=${TEXT_PROP}]`,
  ];
  const branch = ' > :matches(ConditionalExpression, LogicalExpression, [operator="+"])';
  const words = [
    `Literal[value=type(string)][value=${LETTER}]:not(.key, [value=${MESSAGE_ID}])`,
    `TemplateLiteral:not([quasis.0.value.raw=${MESSAGE_ID}]) > TemplateElement[value.raw=${LETTER}]`,
  ];
  const selectors = places.flatMap((place) =>
    [0, 1, 2].flatMap((depth) => words.map((word) => `${place}${branch.repeat(depth)} > ${word}`)),
  );
  return [`JSXText[value=${LETTER}]`, ...selectors].map((selector) => ({
    selector,
    message: 'Put visible text in locales/.',
  }));
}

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
  { files: ['client/public/sw.js'], languageOptions: { globals: globals.serviceworker } },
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
      'no-restricted-syntax': ['error', ...literalText()],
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
