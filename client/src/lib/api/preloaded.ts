// Types only from Apollo: every page loads this file.
import type { ApolloClient, NormalizedCacheObject } from '@apollo/client';
import type { DocumentNode } from 'graphql';
import { createContext } from 'react';

/** What the server read while it rendered the page, which the browser starts from. */
export interface PageData {
  apiCache: NormalizedCacheObject;
  /** The answers of `useReading`, by its keys. */
  readings: Record<string, unknown>;
}

/** How the server reads it. */
export interface PageReaders {
  requestClient: ApolloClient;
  /** The page is rendered again once the answer is among the readings. */
  read: (key: string, document: DocumentNode, variables?: object) => void;
}

export const Preloaded = createContext<PageData & Partial<PageReaders>>({
  apiCache: {},
  readings: {},
});
