import type { EntityManager } from 'typeorm';
import type { ContentEntryRecord } from './entry.entity';

/** What is being mailed of an entry, by the entry's id. */
export interface Mailings {
  follow(transaction: EntityManager, id: string): Promise<void>;
  stop(transaction: EntityManager, id: string): Promise<void>;
}

/** Call it once the entry is saved. Taking a post off the site stops its mail, as deleting it does. */
export function followEdit(
  transaction: EntityManager,
  mailings: Mailings,
  entry: ContentEntryRecord,
  before: ContentEntryRecord,
): Promise<void> {
  return before.published && !entry.published
    ? mailings.stop(transaction, entry.id)
    : mailings.follow(transaction, entry.id);
}
