// Types only from Apollo: every page loads this file.
import type { ApolloClient, NormalizedCacheObject } from '@apollo/client';
import { createContext } from 'react';

/** The server renders with the request's own client; the browser starts from what that one read. */
export const Preloaded = createContext<{
  requestClient?: ApolloClient;
  apiCache: NormalizedCacheObject;
}>({ apiCache: {} });
