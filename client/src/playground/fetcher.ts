import { createGraphiQLFetcher, type Fetcher } from '@graphiql/toolkit';
import { getOperationAST, parse, type DocumentNode } from 'graphql';
import { createClient } from 'graphql-ws';

// Same-origin requests carry the session cookie, so each reader queries with her own rights.
const send = createGraphiQLFetcher({
  url: '/graphql',
  wsClient: createClient({ url: `${location.origin.replace(/^http/, 'ws')}/graphql` }),
  enableIncrementalDelivery: false,
});

function documentOf(query: string): DocumentNode | undefined {
  try {
    return parse(query);
  } catch {
    return undefined; // The server says what is wrong with it.
  }
}

/** Just after a change of tab, GraphiQL still names the previous tab's operation. */
export const fetcher: Fetcher = (request, options) => {
  const documentAST = documentOf(request.query);
  const only = documentAST && getOperationAST(documentAST);
  const operationName = only ? only.name?.value : request.operationName;
  return send({ ...request, operationName }, { ...options, documentAST });
};
