import { ApolloClient, ApolloLink, InMemoryCache } from '@apollo/client';
import type { Language } from '@shared/languages';
import type { PageRequest } from '@shared/pages';
import { from, tap } from 'rxjs';

/** For rendering one page on the server. Nothing in it outlives the request. */
export function createRequestClient(
  request: PageRequest,
  language: Language,
  onFailure: (error: unknown) => void,
): ApolloClient {
  return new ApolloClient({
    ssrMode: true,
    cache: new InMemoryCache(),
    link: new ApolloLink(({ query, variables }) =>
      from(
        request
          .query(query, { variables, language })
          .then((data) => ({ data: data as Record<string, unknown> })),
      ).pipe(tap({ error: onFailure })),
    ),
    devtools: { enabled: false },
  });
}
