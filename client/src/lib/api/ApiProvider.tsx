import type { ApolloClient, NormalizedCacheObject } from '@apollo/client';
import { ApolloProvider } from '@apollo/client/react';
import type { Language } from '@shared/languages';
import { use, type ReactNode } from 'react';
import { useHydrated } from '../../ui/useHydrated';
import { useLanguage } from '../paths';
import { useSession } from '../session/SessionProvider';
import { createApolloClient } from './client';
import { Preloaded } from './preloaded';

let current: { key: string; client: ApolloClient } | undefined;

/** One client for each reader and language, so that no cached row or open socket outlives either. */
function clientFor(
  language: Language,
  viewerId: string | undefined,
  apiCache: NormalizedCacheObject,
  isHydrated: boolean,
): ApolloClient {
  const key = `${language} ${viewerId}`;
  if (current?.key !== key) {
    const client = createApolloClient(language);
    // What came with the page was read for the first reader and language only.
    if (!current) client.restore(apiCache);
    current = { key, client };
  }
  // What came with the page is fresh, so the hooks that start with it do not ask again.
  current.client.prioritizeCacheValues = !isHydrated;
  return current.client;
}

export function ApiProvider({ children }: { children: ReactNode }): ReactNode {
  const { requestClient, apiCache } = use(Preloaded);
  const language = useLanguage();
  const { viewer } = useSession();
  const isHydrated = useHydrated();
  const client = requestClient ?? clientFor(language, viewer?.id, apiCache, isHydrated);
  return <ApolloProvider client={client}>{children}</ApolloProvider>;
}
