import type { EntityManager } from 'typeorm';
import { requirePermission, type Context } from '../../../platform/access/context';
import { lockById } from '../../../platform/db/records';
import type { ContentKind } from '../../../shared/validation/content';
import { ContentEntryRecord } from '../entry.entity';

/** Moderators look after the assistant's answers, and nothing else. No kind means every kind. */
export function requireEditor(ctx: Context, kind: ContentKind | null | undefined): void {
  requirePermission(ctx, kind === 'ANSWER' ? 'MANAGE_KNOWLEDGE' : 'MANAGE_CONTENT');
}

export async function lockForEditor(
  ctx: Context,
  transaction: EntityManager,
  id: string,
): Promise<ContentEntryRecord> {
  const entry = await lockById(transaction, ContentEntryRecord, id);
  requireEditor(ctx, entry.kind);
  return entry;
}
