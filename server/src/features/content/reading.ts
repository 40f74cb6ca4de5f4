import { JsonContains, Not, type EntityManager } from 'typeorm';
import type { Context } from '../../platform/access/context';
import { reviewOf, type ReviewState } from '../../platform/db/reviews';
import { withoutMarkup } from '../../platform/language';
import { DEFAULT_LANGUAGE, type Language } from '../../shared/languages';
import { localize, type Localized, type Multilingual } from '../../shared/translations';
import type { ContentKind, FactsOf, WordsOf } from '../../shared/validation/content';
import { ContentEntryRecord, type Wording } from './entry.entity';
import { withTreatment } from './research/treatment';

export const IN_ORDER = { position: 'ASC', id: 'ASC' } as const;

/** What a visitor may read, in a `where`. */
export const FOR_ANYONE = { published: true, facts: Not(JsonContains({ membersOnly: true })) };

export type EntryOf<Kind extends ContentKind> = Omit<
  ContentEntryRecord,
  'kind' | 'facts' | keyof Multilingual
> &
  Multilingual<WordsOf<Kind>> & { kind: Kind; facts: FactsOf<Kind> };

/** An entry as one reader gets it. */
export type Readable<Kind extends ContentKind> = FactsOf<Kind> & {
  id: string;
  slug: string;
  /** Or the original, if it is not in English too. */
  english: WordsOf<Kind>;
  localized: Localized<WordsOf<Kind>>;
  review: ReviewState | null;
};

/** In the admin's order, with every language. */
export async function publishedEntries<Kind extends ContentKind>(
  db: EntityManager,
  kind: Kind,
): Promise<EntryOf<Kind>[]> {
  const entries = await db.find(ContentEntryRecord, {
    where: { kind, published: true },
    order: IN_ORDER,
  });
  return (await withTreatment(db, entries)) as EntryOf<Kind>[];
}

function readable<Kind extends ContentKind>(
  entry: EntryOf<Kind>,
  language: Language,
): Readable<Kind> {
  const { id, slug, facts } = entry;
  const localized = localize(entry, language);
  const review = reviewOf(entry, localized.language);
  return { ...facts, id, slug, english: localize(entry, DEFAULT_LANGUAGE), localized, review };
}

export async function readContent<Kind extends ContentKind>(
  { db, language }: Pick<Context, 'db' | 'language'>,
  kind: Kind,
): Promise<Readable<Kind>[]> {
  return (await publishedEntries(db, kind)).map((entry) => readable(entry, language));
}

type Flat<Kind extends ContentKind> = Readable<Kind> & Readable<Kind>['localized'];

/** With the reader's words beside the facts. */
export function flat<Kind extends ContentKind>(
  entry: EntryOf<Kind>,
  language: Language,
): Flat<Kind> {
  const shown = readable(entry, language);
  return { ...shown, ...shown.localized } as Flat<Kind>;
}

export async function readFlat<Kind extends ContentKind>(
  { db, language }: Pick<Context, 'db' | 'language'>,
  kind: Kind,
): Promise<Flat<Kind>[]> {
  return (await publishedEntries(db, kind)).map((entry) => flat(entry, language));
}

export interface Name {
  text: string;
  language: Language | null;
}

/** What a list calls an entry. A paper keeps the title that it was published under. */
export function nameOf(entry: Wording, wanted: Language): Name {
  const { language, ...words } = localize(entry, wanted);
  const { title, question, name } = words as Partial<Record<string, string>>;
  const text = title ?? question ?? name;
  if (text) return { text, language };
  return { text: (entry.facts as { title?: string }).title ?? '', language: null };
}

const SUMMARY = 200;

/** Its first words, as plain text. */
export const summaryOf = (markdown: string): string =>
  // On one line, the items of a list would run into each other.
  withoutMarkup(markdown.replace(/(?<=\p{L})\n+(?=[-*] |\d+\. )/gu, ';\n')).replace(
    new RegExp(`^(.{${SUMMARY}}\\S*)\\s.*`),
    '$1…',
  );
