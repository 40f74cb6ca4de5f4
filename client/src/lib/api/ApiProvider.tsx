import type { ApolloClient } from '@apollo/client';
import { ApolloProvider } from '@apollo/client/react';
import type { Language } from '@shared/languages';
import type { ReactNode } from 'react';
import { useLanguage } from '../paths';
import { useSession } from '../session/SessionProvider';
import { createApolloClient } from './client';

let current: { key: string; client: ApolloClient } | undefined;

/**
 * One client for each reader and language, so that no cached row or open socket outlives either.
 * The server renders loading states only, so nothing is ever cached there.
 */
function clientFor(language: Language, viewerId: string | undefined): ApolloClient {
  const key = `${language} ${viewerId}`;
  if (current?.key !== key) current = { key, client: createApolloClient(language) };
  return current.client;
}

export function ApiProvider({ children }: { children: ReactNode }): ReactNode {
  const client = clientFor(useLanguage(), useSession().viewer?.id);
  return <ApolloProvider client={client}>{children}</ApolloProvider>;
}
