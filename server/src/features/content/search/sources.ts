import { In } from 'typeorm';
import type { Found, SearchSource } from '../../../platform/search/source';
import { TextIndex, type Searchable } from '../../../platform/search/text-index';
import { LOCALES, type Language } from '../../../shared/languages';
import { PAGES } from '../../../shared/paths';
import { localize } from '../../../shared/translations';
import { CONTENT, CONTENT_KINDS, type ContentKind } from '../../../shared/validation/content';
import { ContentEntryRecord } from '../entry.entity';
import { nameOf } from '../reading';

const MEMBERS_KINDS: ContentKind[] = ['MEMBER_FAQ', 'ARTICLE'];
const PUBLIC_KINDS = CONTENT_KINDS.filter((kind) => CONTENT[kind].publicPath && kind !== 'FUNDING');

/** For kinds that share a page: the part of it that an entry is in. */
const ANCHORS: Partial<Record<ContentKind, (entry: ContentEntryRecord) => string>> = {
  CENTER: ({ facts }) => (facts as { country: string }).country,
  GUIDE_SECTION: ({ slug }) => slug,
  HOME_FAQ: () => 'faq',
  HOME_PASSAGE: ({ slug }) => slug.split('.')[0]!,
  MEMBER_FAQ: () => 'questions',
  PERSON: () => 'team',
  WARNING: ({ slug }) => slug,
};

function wordsOf(entry: ContentEntryRecord, wanted: Language): Searchable {
  const { language: _language, ...words } = localize(entry, wanted);
  const title = nameOf(entry, wanted).text;
  // A warning's short form repeats its text.
  const values: unknown[] = Object.values({ ...words, brief: null });
  const { country } = entry.facts as { country?: string | null };
  const place = country && new Intl.DisplayNames(LOCALES[wanted], { type: 'region' }).of(country);
  return {
    title,
    keywords: [...(values.filter(Array.isArray).flat() as string[]), place ?? ''],
    text: values
      .filter((value) => typeof value === 'string' && value !== title)
      .join('\n')
      .replaceAll('{name}', ''),
  };
}

function placeOf(entry: ContentEntryRecord): Pick<Found, 'path' | 'url'> {
  const { kind, slug, facts } = entry;
  if (kind === 'ARTICLE') return { url: (facts as { url: string }).url };
  const page = CONTENT[kind].publicPath?.(slug) ?? `/${PAGES.members}`;
  const anchor = ANCHORS[kind]?.(entry);
  return { path: anchor ? `${page}#${anchor}` : page };
}

function finder(kinds: ContentKind[], orSome: boolean): SearchSource['find'] {
  const where = { kind: In(kinds), published: true };
  const index = new TextIndex<ContentEntryRecord>({
    versions: (db) => db.find(ContentEntryRecord, { select: { id: true, version: true }, where }),
    load: (db, ids) => db.findBy(ContentEntryRecord, { ...where, id: In(ids) }),
    wordsOf,
  });
  return async ({ db, language }, text) =>
    (await index.find(db, text, language, orSome)).map((entry) => ({
      ...wordsOf(entry, language),
      ...placeOf(entry),
      language: localize(entry, language).language,
    }));
}

export const contentSearch = (): SearchSource[] => [
  { section: 'PAGES', permission: 'PUBLIC', find: finder(PUBLIC_KINDS, true) },
  { section: 'MEMBERS', permission: 'READ_LIBRARY', find: finder(MEMBERS_KINDS, false) },
];
