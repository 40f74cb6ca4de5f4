import type { DocumentNode } from 'graphql';
import type { Language } from './languages';

/** The only cookies that a page can depend on. */
export const PREFERENCES = ['theme', 'textSize', 'language'] as const;
export type Preference = (typeof PREFERENCES)[number];

/**
 * All that the server tells the client's renderer about a request for a page, and so the key under
 * which a visitor's page is cached.
 */
export interface PageRequest {
  /** The path and query, as requested. */
  target: string;
  origin: string;
  cookies: Partial<Record<Preference, string>>;
  /** The one of ours that the browser wants most. */
  browserLanguage: Language | undefined;
  /** Runs a GraphQL query in this process, with the visitor's own rights. */
  query: (
    document: DocumentNode,
    options?: { variables?: Record<string, unknown>; language?: Language },
  ) => Promise<unknown>;
}

export type PageResponse =
  { redirect: string; isPermanent?: boolean } | { status: number; html: string };

/** Fills the built `index.html` with the page that a request asks for. */
export type RenderPage = (template: string, request: PageRequest) => Promise<PageResponse>;

/** Takes a form of them, for a browser that runs no script. */
export const PREFERENCES_PATH = '/preferences';
export const PREFERENCE_SECONDS = 365 * 24 * 60 * 60;
