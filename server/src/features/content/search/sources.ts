import { In, JsonContains, type FindOptionsWhere } from 'typeorm';
import type { Found, SearchSource } from '../../../platform/search/source';
import { TextIndex, type Searchable } from '../../../platform/search/text-index';
import { LOCALES, type Language } from '../../../shared/languages';
import { PAGES } from '../../../shared/paths';
import { localize } from '../../../shared/translations';
import { CONTENT, CONTENT_KINDS, type ContentKind } from '../../../shared/validation/content';
import { ContentEntryRecord } from '../entry.entity';
import { FOR_ANYONE, nameOf } from '../reading';
import { treatmentVersion, withTreatment } from '../research/treatment';

const PUBLIC_KINDS = CONTENT_KINDS.filter((kind) => CONTENT[kind].publicPath && kind !== 'FUNDING');

const FOR_VISITORS = [{ kind: In(PUBLIC_KINDS), ...FOR_ANYONE }];
const FOR_MEMBERS = [
  { kind: 'MEMBER_FAQ' as const, published: true },
  { published: true, facts: JsonContains({ membersOnly: true }) },
];

/** For kinds that share a page: the part of it that an entry is in. */
const ANCHORS: Partial<Record<ContentKind, (entry: ContentEntryRecord) => string>> = {
  CENTER: ({ facts }) => (facts as { country: string }).country,
  GUIDE_SECTION: ({ slug }) => slug,
  HOME_FAQ: () => 'faq',
  HOME_PASSAGE: ({ slug }) => slug.split('.')[0]!,
  MEMBER_FAQ: () => 'questions',
  PERSON: () => 'team',
  TRIAL: () => 'trials',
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

/** A text changes with the statement that it quotes. */
const inStepWith =
  (statementVersion: number) =>
  (entry: ContentEntryRecord): ContentEntryRecord => ({
    ...entry,
    version: entry.version + statementVersion,
  });

function finder(
  where: FindOptionsWhere<ContentEntryRecord>[],
  orSome: boolean,
): SearchSource['find'] {
  const index = new TextIndex<ContentEntryRecord>({
    async versions(db) {
      const entries = await db.find(ContentEntryRecord, {
        select: { id: true, version: true },
        where,
      });
      return entries.map(inStepWith(await treatmentVersion(db)));
    },
    async load(db, ids) {
      const inStep = inStepWith(await treatmentVersion(db));
      const entries = await db.findBy(
        ContentEntryRecord,
        where.map((one) => ({ ...one, id: In(ids) })),
      );
      return (await withTreatment(db, entries)).map(inStep);
    },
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
  { section: 'PAGES', permission: 'PUBLIC', find: finder(FOR_VISITORS, true) },
  { section: 'MEMBERS', permission: 'READ_LIBRARY', find: finder(FOR_MEMBERS, false) },
];
