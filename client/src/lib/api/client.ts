import {
  ApolloClient,
  ApolloLink,
  CombinedGraphQLErrors,
  HttpLink,
  InMemoryCache,
} from '@apollo/client';
import { ErrorLink } from '@apollo/client/link/error';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { LOCALES, type Language } from '@shared/languages';
import { OperationTypeNode } from 'graphql';
import { Subject } from 'rxjs';
import { fetchMutation, fetchQuery } from './fetchers';
import { doubtOf } from './send-once';
import { createSocket } from './socket';
import { reload } from './useLiveRefresh';

/** Fires when the session may not be what this page thinks: after a refusal, or time offline. */
export const sessionDoubts = new Subject<void>();

const noticeRefusals = new ErrorLink(({ error }) => {
  const codes = CombinedGraphQLErrors.is(error)
    ? error.errors.map(({ extensions }) => extensions?.code)
    : [];
  if (codes.includes('UNAUTHENTICATED') || codes.includes('FORBIDDEN')) sessionDoubts.next();
});

export function createApolloClient(language: Language): ApolloClient {
  // Whatever changed while the socket was down was never announced to us.
  function catchUp(): void {
    sessionDoubts.next();
    client.getObservableQueries('active').forEach(reload);
  }
  const noticeDoubts = new ErrorLink(({ error }) => {
    const doubt = doubtOf(error);
    if (doubt === 'UNKNOWN') sessionDoubts.next();
    // She is told to look at what was saved, so the page must show it.
    else if (doubt) catchUp();
  });
  const http = { uri: '/graphql', headers: { 'Accept-Language': LOCALES[language] } };
  const transport = ApolloLink.split(
    ({ operationType }) => operationType === OperationTypeNode.SUBSCRIPTION,
    // The server only renders pages; it has no WebSocket, and subscribes to nothing.
    typeof WebSocket === 'undefined'
      ? ApolloLink.empty()
      : new GraphQLWsLink(createSocket(catchUp)),
    ApolloLink.split(
      ({ operationType }) => operationType === OperationTypeNode.MUTATION,
      new HttpLink({ ...http, fetch: fetchMutation }),
      new HttpLink({ ...http, fetch: fetchQuery }),
    ),
  );
  const client = new ApolloClient({
    link: ApolloLink.from([noticeRefusals, noticeDoubts, transport]),
    cache: new InMemoryCache(),
    // A refetch that joined a request already under way could miss the change that caused it.
    queryDeduplication: false,
    defaultOptions: { watchQuery: { fetchPolicy: 'cache-and-network' } },
    devtools: { enabled: false },
  });
  return client;
}
