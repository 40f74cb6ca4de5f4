import type { DocumentNode } from 'graphql';
import type { Language } from './languages';

/** What the server tells the client's renderer about a request for a page. */
export interface PageRequest {
  /** The path and query, as requested. */
  target: string;
  origin: string;
  cookies: Record<string, string | undefined>;
  /** The browser's languages, most wanted first. */
  browserLanguages: string[];
  /** Runs a GraphQL query in this process, with the visitor's own rights. */
  query: (
    document: DocumentNode,
    options?: { variables?: Record<string, unknown>; language?: Language },
  ) => Promise<unknown>;
}

export type PageResponse = { redirect: string } | { status: number; html: string };

/** Fills the built `index.html` with the page that a request asks for. */
export type RenderPage = (template: string, request: PageRequest) => Promise<PageResponse>;
