// Types only from Apollo: every page loads this file.
import type { ApolloClient, NormalizedCacheObject } from '@apollo/client';
import { createContext } from 'react';
import type { Params } from 'react-router-dom';

/**
 * A page's module exports one as `preload` to be rendered on the server with its data. It runs the
 * page's queries, with the variables that its hooks start with, and may name the page's subject.
 */
export type Preload = (
  client: ApolloClient,
  params: Params,
) => Promise<{ subject: string; alias?: string | null } | 'NOT_FOUND' | undefined>;

/** The server renders with the request's own client; the browser starts from what that one read. */
export const Preloaded = createContext<{
  requestClient?: ApolloClient;
  apiCache: NormalizedCacheObject;
}>({ apiCache: {} });
