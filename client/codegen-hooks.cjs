// One named hook for each operation. The stock React plugin's hooks do not type-check against
// Apollo Client 4.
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

exports.plugin = (_schema, documents) => {
  const hooks = documents
    .flatMap(({ document }) => document.definitions)
    .filter(({ kind }) => kind === 'OperationDefinition')
    .map(hookFor);
  return {
    prepend: hooks.length > 0 ? ["import * as Apollo from '@apollo/client/react';"] : [],
    content: `\n${hooks.join('\n')}\n`,
  };
};
