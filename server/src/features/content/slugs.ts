import slugify from 'slugify';
import type { EntityManager, FindOptionsWhere } from 'typeorm';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '../../shared/languages';
import { PAGES } from '../../shared/paths';
import type { ContentKind } from '../../shared/validation/content';
import { ContentEntryRecord, type Wording } from './entry.entity';
import { IN_ORDER, nameOf } from './reading';
import { StarterEntryRecord } from './starter/starter-entry.entity';

type Slugs = Pick<ContentEntryRecord, 'slug' | 'formerSlugs'>;

const SUGGESTED_WORDS = 8;
const SUGGESTED_LENGTH = 70;

/** A page of hers could never be reached at the address of one of ours. */
export function reservedFor(kind: ContentKind): string[] {
  const paths = Object.values(PAGES).map((path) => path.split('/'));
  if (kind === 'PAGE') return paths.map(([first]) => first!);
  if (kind !== 'CHAPTER') return [];
  return paths.flatMap(([first, second]) => (first === PAGES.living && second ? second : []));
}

export async function isSlugFree(
  db: EntityManager,
  kind: ContentKind,
  slug: string,
): Promise<boolean> {
  if (reservedFor(kind).includes(slug)) return false;
  return !(await db.existsBy(ContentEntryRecord, { kind, slug }));
}

/** `wanted`, or else with a number. Only a slug that she types may take over a former address. */
export async function unusedSlug(
  db: EntityManager,
  kind: ContentKind,
  wanted: string,
): Promise<string> {
  const others = await db.find(ContentEntryRecord, {
    select: { slug: true, formerSlugs: true },
    where: { kind },
  });
  const used = [...reservedFor(kind), ...others.flatMap((one) => [one.slug, ...one.formerSlugs])];
  let slug = wanted;
  for (let number = 2; used.includes(slug); number++) {
    slug = `${shortened(wanted)}-${number}`;
  }
  return slug;
}

const shortened = (slug: string): string => slug.slice(0, SUGGESTED_LENGTH).replace(/-$/, '');

const slugOf = (wording: Wording, language: Language): string =>
  slugify(nameOf(wording, language).text, { lower: true, strict: true });

export function slugFromName(wording: Wording): string {
  const slug = slugOf(wording, DEFAULT_LANGUAGE);
  return shortened(slug.split('-', SUGGESTED_WORDS).join('-')) || 'untitled';
}

export function renamed(entry: Slugs, slug: string): Slugs {
  return { slug, formerSlugs: [...entry.formerSlugs, entry.slug].filter((old) => old !== slug) };
}

/** An address is made from a title, so it may hold a name that has been taken out of one. Ours never do. */
export async function slugsAfresh(
  db: EntityManager,
  entry: ContentEntryRecord,
  earlier: Wording[],
): Promise<Slugs> {
  const shipped = (await db.findOneBy(StarterEntryRecord, { entryId: entry.id }))?.slug;
  const wordsOf = (wording: Wording): string[] =>
    LANGUAGES.flatMap((language) => slugOf(wording, language).split('-'));
  const present = wordsOf(entry);
  const gone = earlier.flatMap(wordsOf).filter((word) => !present.includes(word));
  const isTelling =
    entry.slug !== shipped && entry.slug.split('-').some((word) => gone.includes(word));
  return {
    slug: isTelling ? await unusedSlug(db, entry.kind, slugFromName(entry)) : entry.slug,
    formerSlugs: entry.formerSlugs.filter((slug) => slug === shipped),
  };
}

/** The entry that has this slug, or else the one that had it. */
export function entryAt<Entry extends Slugs>(entries: Entry[], slug: string): Entry | undefined {
  return (
    entries.find((entry) => entry.slug === slug) ??
    entries.findLast(({ formerSlugs }) => formerSlugs.includes(slug))
  );
}

/** The same, among the entries that meet a condition, loading only that one whole. */
export async function entryBySlug(
  db: EntityManager,
  where: FindOptionsWhere<ContentEntryRecord>,
  slug: string,
): Promise<ContentEntryRecord | null> {
  const select = { id: true, slug: true, formerSlugs: true };
  const all = await db.find(ContentEntryRecord, { select, where, order: IN_ORDER });
  const id = entryAt(all, slug.toLowerCase())?.id;
  return id ? db.findOneBy(ContentEntryRecord, { ...where, id }) : null;
}
