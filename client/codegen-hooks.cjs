// One named hook for each operation. The stock React plugin's hooks do not type-check against
// Apollo Client 4.
const { dirname, relative } = require('node:path');

const KINDS = { query: 'Query', mutation: 'Mutation', subscription: 'Subscription' };

function hookFor({ name: { value: name }, operation, variableDefinitions }) {
  const kind = KINDS[operation];
  const needsVariables =
    kind !== 'Mutation' && variableDefinitions.some(({ type }) => type.kind === 'NonNullType');
  const options = `Apollo.use${kind}.Options<${name}${kind}, ${name}${kind}Variables>`;
  return `export function use${name}${kind}(options${needsVariables ? '' : '?'}: ${options}) {
  return Apollo.use${kind}(${name}Document, options);
}`;
}

/** For a page that is only read, and so loads no GraphQL client. */
function readingHookFor({ name: { value: name }, variableDefinitions }) {
  const options = `options${variableDefinitions.length > 0 ? '' : '?'}: ReadingOptions<${name}QueryVariables>`;
  return `export function use${name}Query(${options}) {
  return useReading(${name}Document, options);
}`;
}

exports.plugin = (_schema, documents, _config, { outputFile }) => {
  const isReading = outputFile.includes('.reading.');
  const hooks = documents
    .flatMap(({ document }) => document.definitions)
    .filter(({ kind }) => kind === 'OperationDefinition')
    .map(isReading ? readingHookFor : hookFor);
  const reading = relative(dirname(outputFile), 'client/src/lib/api/useReading').replaceAll(
    '\\',
    '/',
  );
  const needed = isReading
    ? `import { useReading, type ReadingOptions } from '${reading}';`
    : "import * as Apollo from '@apollo/client/react';";
  return { prepend: hooks.length > 0 ? [needed] : [], content: `\n${hooks.join('\n')}\n` };
};
