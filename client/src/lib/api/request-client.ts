import { ApolloClient, ApolloLink, InMemoryCache } from '@apollo/client';
import type { Language } from '@shared/languages';
import type { PageRequest } from '@shared/pages';
import { from } from 'rxjs';

/** For rendering one page on the server. Nothing in it outlives the request. */
export function createRequestClient(request: PageRequest, language: Language): ApolloClient {
  return new ApolloClient({
    ssrMode: true,
    cache: new InMemoryCache(),
    link: new ApolloLink(({ query, variables }) =>
      from(
        request
          .query(query, { variables, language })
          .then((data) => ({ data: data as Record<string, unknown> })),
      ),
    ),
    devtools: { enabled: false },
  });
}
