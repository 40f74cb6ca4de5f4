import type { EntityManager } from 'typeorm';
import { reviewFor, type CurrentText, type ReviewState } from '../../platform/db/reviews';
import { localize, textIn, type Localized, type Multilingual } from '../../shared/translations';
import type { Language } from '../../shared/languages';
import type { ContentKind, FactsOf, WordsOf } from '../../shared/validation/content';
import { ContentEntryRecord } from './entry.entity';

export const IN_ORDER = { position: 'ASC', id: 'ASC' } as const;

/** An entry as one reader gets it. */
export type Readable<Kind extends ContentKind> = FactsOf<Kind> & {
  id: string;
  slug: string | null;
  english: WordsOf<Kind>;
  localized: Localized<WordsOf<Kind>>;
  review: ReviewState | null;
};

export const currentTextOf =
  (record: Multilingual): CurrentText =>
  (language) =>
    textIn(record, language);

/** The published entries of a kind, in the admin's order. */
export async function readContent<Kind extends ContentKind>(
  { db, language }: { db: EntityManager; language: Language },
  kind: Kind,
): Promise<Readable<Kind>[]> {
  const where = { kind, published: true };
  const entries = await db.find(ContentEntryRecord, { where, order: IN_ORDER });
  return entries.map((entry) => {
    const { id, slug, facts, text, reviews } = entry;
    const localized = localize(entry, language);
    const review = reviewFor(reviews, currentTextOf(entry), localized.language);
    return { ...facts, id, slug, english: text, localized, review };
  });
}
