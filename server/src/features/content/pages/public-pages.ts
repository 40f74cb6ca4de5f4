import { In } from 'typeorm';
import type { ListPublicPages } from '../../../platform/public-pages';
import { CONTENT, CONTENT_KINDS } from '../../../shared/validation/content';
import { ContentEntryRecord } from '../entry.entity';
import { FOR_ANYONE, IN_ORDER } from '../reading';

const PUBLIC_KINDS = CONTENT_KINDS.filter((kind) => CONTENT[kind].publicPath);

export const listContentPages: ListPublicPages = async (db, limit) => {
  const entries = await db.find(ContentEntryRecord, {
    select: { kind: true, slug: true, updatedAt: true },
    where: { kind: In(PUBLIC_KINDS), ...FOR_ANYONE },
    order: IN_ORDER,
    take: limit,
  });
  return entries.map(({ kind, slug, updatedAt }) => ({
    path: CONTENT[kind].publicPath!(slug),
    changedAt: updatedAt,
  }));
};
