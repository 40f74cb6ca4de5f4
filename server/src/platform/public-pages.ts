import type { EntityManager } from 'typeorm';

export interface PublicPage {
  /** What follows the language. */
  path: string;
  changedAt?: Date;
}

/** Never a draft, and nothing that needs an account. */
export type ListPublicPages = (db: EntityManager, limit: number) => Promise<PublicPage[]>;

/** The one list of what anyone may read. A page that several records fill changes with the last. */
export function allPublicPages(lists: ListPublicPages[]): ListPublicPages {
  return async (db, limit) => {
    const byPath = new Map<string, PublicPage>();
    for (const list of lists) {
      for (const page of await list(db, limit)) {
        const known = byPath.get(page.path)?.changedAt;
        if (!known || known < (page.changedAt ?? known)) byPath.set(page.path, page);
      }
    }
    return [...byPath.values()].slice(0, limit);
  };
}
