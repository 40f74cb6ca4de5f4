import { isDeepStrictEqual } from 'node:util';
import { LessThan, type EntityManager } from 'typeorm';
import type { Context } from '../../../platform/access/context';
import { reviewOf, reviewStates } from '../../../platform/db/reviews';
import { localize, textIn, type Localized, type Multilingual } from '../../../shared/translations';
import { LANGUAGES } from '../../../shared/languages';
import type { WordsOf } from '../../../shared/validation/content';
import { cleanText } from '../../../shared/validation/fields';
import { ContentEntryRecord } from '../entry.entity';
import { LegalVersionRecord } from './legal-version.entity';
import type { LegalPage } from './legal.types';

const kind = 'LEGAL_PAGE';
const NEWEST_FIRST = { number: 'DESC' } as const;

/** Adds a version, if the readers of any language would see a difference. */
export async function publishLegalVersion(
  transaction: EntityManager,
  entry: ContentEntryRecord,
): Promise<void> {
  const { slug, originalLanguage, text, translations, updatedAt: publishedAt } = entry;
  const last = await transaction.findOne(LegalVersionRecord, {
    where: { slug },
    order: NEWEST_FIRST,
  });
  const shownBy = (page: Multilingual): unknown => LANGUAGES.map((one) => textIn(page, one));
  if (last && isDeepStrictEqual(shownBy(last), shownBy(entry))) return;

  const number = (last?.number ?? 0) + 1;
  await transaction.insert(LegalVersionRecord, {
    slug,
    number,
    publishedAt,
    originalLanguage,
    text,
    translations,
  });
}

/** Their numbers are not used again, as consents cite them. */
export async function forgetEarlierVersions(
  transaction: EntityManager,
  { slug, translations }: ContentEntryRecord,
): Promise<void> {
  const number = (await transaction.maximum(LegalVersionRecord, 'number', { slug })) ?? 0;
  await transaction.delete(LegalVersionRecord, { slug, number: LessThan(number) });
  await transaction.update(LegalVersionRecord, { slug }, { translations });
}

export async function readLegalPage(
  { db, language }: Context,
  name: string,
  wanted: number | null | undefined,
): Promise<LegalPage | null> {
  const slug = cleanText(name);
  const versions = await db.find(LegalVersionRecord, {
    select: { slug: true, number: true, publishedAt: true },
    where: { slug },
    order: NEWEST_FIRST,
  });
  const number = wanted ?? versions[0]?.number ?? 0;
  const shown = await db.findOneBy(LegalVersionRecord, { slug, number });
  if (!shown) return null;

  const { reviews } = await db.findOneByOrFail(ContentEntryRecord, { kind, slug });
  const words = localize(shown, language);
  const review = reviewOf({ ...shown, reviews }, words.language);
  return { ...(words as Localized<WordsOf<typeof kind>>), version: shown, versions, review };
}

/** The versions in force, for a consent to cite. 0 before the starter content has loaded. */
export async function legalVersions(
  db: EntityManager,
): Promise<{ terms: number; privacy: number }> {
  const latest = async (slug: string): Promise<number> =>
    (await db.maximum(LegalVersionRecord, 'number', { slug })) ?? 0;
  return { terms: await latest('terms'), privacy: await latest('privacy') };
}

/** Whether a lawyer has read both pages as they stand, in at least one language. */
export async function isLegalReviewed(db: EntityManager): Promise<boolean> {
  const pages = await db.findBy(ContentEntryRecord, { kind });
  const reviewed = pages
    .filter((page) => reviewStates(page).some(({ holds }) => holds))
    .map(({ slug }) => slug);
  return reviewed.includes('terms') && reviewed.includes('privacy');
}
