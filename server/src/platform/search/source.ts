import type { Permission } from '../../shared/permissions';
import type { Context } from '../access/context';

export const SEARCH_SECTIONS = ['URGENT', 'PAGES', 'MUTATIONS', 'MEMBERS'] as const;

export interface Found {
  title: string;
  /** Markdown, of which the search shows a few lines. */
  text: string;
  /** A page of ours, after the language. */
  path?: string;
  /** Or else a file, or another site. */
  url?: string | null;
  language: string | null;
}

/** What a feature lets the site's search look through. Never a draft. */
export interface SearchSource {
  section: (typeof SEARCH_SECTIONS)[number];
  permission: Permission;
  /** Best first. */
  find(ctx: Context, text: string): Promise<Found[]>;
}
