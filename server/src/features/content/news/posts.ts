import type { EntityManager, FindOptionsWhere } from 'typeorm';
import { can, type Context } from '../../../platform/access/context';
import { mapPage, paginate, type Page, type PageRequest } from '../../../platform/db/paging';
import { findById } from '../../../platform/db/records';
import type { Language } from '../../../shared/languages';
import { ContentEntryRecord } from '../entry.entity';
import { flat, FOR_ANYONE, summaryOf, type EntryOf } from '../reading';
import { announceContent } from '../saving';
import { entryBySlug } from '../slugs';
import type { Post } from './post.types';

export type PostEntry = EntryOf<'NEWS'>;

const NEWEST_FIRST = { name: 'RELEASED_AT', key: 'post.released_at', direction: 'DESC' } as const;

const visible = (forMembers: boolean): FindOptionsWhere<ContentEntryRecord> => ({
  kind: 'NEWS',
  ...(forMembers ? { published: true } : FOR_ANYONE),
});

export function present(entry: PostEntry, language: Language): Post {
  const shown = flat(entry, language);
  const dateOf = (time: string | null): Date | null => (time ? new Date(time) : null);
  return {
    ...shown,
    summary: summaryOf(shown.body),
    publishedAt: entry.releasedAt!,
    startsAt: dateOf(shown.startsAt),
    endsAt: dateOf(shown.endsAt),
  };
}

export function pageOfPosts(
  db: EntityManager,
  forMembers: boolean,
  request: PageRequest,
): Promise<Page<PostEntry>> {
  const query = db.createQueryBuilder(ContentEntryRecord, 'post').where(visible(forMembers));
  return paginate(query, request, NEWEST_FIRST) as Promise<Page<PostEntry>>;
}

export async function listPosts(ctx: Context, request: PageRequest): Promise<Page<Post>> {
  const page = await pageOfPosts(ctx.db, can(ctx, 'READ_LIBRARY'), request);
  return mapPage(page, (entry) => present(entry, ctx.language));
}

/** By its slug or a former one. To a visitor, a members' post is one that does not exist. */
export function postAt(ctx: Context, slug: string): Promise<PostEntry | null> {
  return entryBySlug(ctx.db, visible(can(ctx, 'READ_LIBRARY')), slug) as Promise<PostEntry | null>;
}

/** Published or not. */
export async function findPost(db: EntityManager, id: string): Promise<PostEntry | null> {
  const entry = await findById(db, ContentEntryRecord, id);
  return entry?.kind === 'NEWS' ? (entry as PostEntry) : null;
}

/** For one that has gone out by mail alone. */
export async function markReleased(
  transaction: EntityManager,
  post: PostEntry,
  now: Date,
): Promise<void> {
  if (post.releasedAt) return;
  await transaction.update(ContentEntryRecord, post.id, { releasedAt: now });
  await announceContent(transaction);
}
