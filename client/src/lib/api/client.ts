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

const GIVE_UP_AFTER = 45_000;

/** On a dead connection a request hangs for minutes, and its form with it. */
const fetchOrGiveUp: typeof fetch = (url, options) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('No answer in time')), GIVE_UP_AFTER);
    void fetch(url, options)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });

export function createApolloClient(language: Language): ApolloClient {
  // Whatever changed while the socket was down was never announced to us.
  function catchUp(): void {
    sessionDoubts.next();
    client.getObservableQueries('active').forEach(reload);
  }
  const transport = ApolloLink.split(
    ({ operationType }) => operationType === OperationTypeNode.SUBSCRIPTION,
    // The server only renders pages; it has no WebSocket, and subscribes to nothing.
    typeof WebSocket === 'undefined'
      ? ApolloLink.empty()
      : new GraphQLWsLink(createSocket(catchUp)),
    new HttpLink({
      uri: '/graphql',
      fetch: fetchOrGiveUp,
      headers: { 'Accept-Language': LOCALES[language] },
    }),
  );
  const client = new ApolloClient({
    link: ApolloLink.from([noticeRefusals, transport]),
    cache: new InMemoryCache(),
    // A refetch that joined a request already under way could miss the change that caused it.
    queryDeduplication: false,
    defaultOptions: { watchQuery: { fetchPolicy: 'cache-and-network' } },
    devtools: { enabled: false },
  });
  return client;
}
