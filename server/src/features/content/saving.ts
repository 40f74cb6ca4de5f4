// Every write of an entry comes through here, so that none can miss its revision.
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { takeTurn } from '../../platform/db/data-source';
import { History } from '../../platform/db/history';
import { firstVersion, nextVersion } from '../../platform/db/records';
import { announce } from '../../platform/events/event-bus';
import { InputError } from '../../platform/validation';
import { picturesIn, withoutPictures } from '../../shared/markdown';
import { proseOf } from '../../shared/translations';
import { CONTENT, MAX_ENTRIES, type ContentKind } from '../../shared/validation/content';
import { useFiles } from '../files';
import { ContentEntryRecord, type Wording } from './entry.entity';
import { publishLegalVersion } from './legal/legal.service';
import { checkQuoting } from './research/treatment';

export const ACTIONS = [
  'CREATE',
  'EDIT',
  'REVIEW',
  'DELETE',
  'RESTORE',
  'STARTER',
  'CORRECTION',
  'ACCEPT',
  'EARLIER',
  'WITHHOLD',
] as const;
export type Action = (typeof ACTIONS)[number];

export interface Deed {
  action: Action;
  /** Null when a release brought it. */
  authorId: string | null;
  at: Date;
}

/** The whole entry, as the change left it or, for a deletion, found it. */
export type Snapshot = Omit<ContentEntryRecord, 'id' | 'createdAt' | 'updatedAt' | 'releasedAt'> & {
  releasedAt?: Date | string | null;
};

export const entryHistory = new History<Action, Snapshot>('CONTENT_ENTRY');

/** Edits are rare, so they simply take turns: positions, slugs and versions then cannot collide. */
export function changeContent<Result>(
  db: EntityManager,
  write: (transaction: EntityManager) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (transaction) => {
    await takeTurn(transaction, 'content');
    return write(transaction);
  });
}

/** With no id, as anyone may listen, and the entry may be a draft. */
export const announceContent = (transaction: EntityManager): Promise<void> =>
  announce(transaction, 'CONTENT', null);

async function remember(
  transaction: EntityManager,
  deed: Deed,
  entries: ContentEntryRecord[],
): Promise<void> {
  const revisions = entries.map(({ id, createdAt, updatedAt, ...data }) => ({
    id,
    at: deed.at,
    data,
  }));
  await entryHistory.record(transaction, deed, revisions);
  await announceContent(transaction);
}

function picturesOf({ text, translations }: Wording): string[] {
  const texts = [text, ...Object.values(translations).map((translation) => translation.text)];
  const prose = texts.flatMap((words) => Object.values(proseOf(words)));
  return prose.flatMap(picturesIn).flatMap(({ fileId }) => fileId ?? []);
}

/** A family may have asked for its photo to go, and no translation should keep it public. */
function lessRemovedPictures(entry: Wording, before: Wording): Wording['translations'] {
  const kept = picturesOf({ ...entry, translations: {} });
  const removed = picturesOf({ ...before, translations: {} }).filter((id) => !kept.includes(id));
  if (removed.length === 0) return entry.translations;
  const cleaned = Object.entries(entry.translations).map(([language, translation]) => {
    const prose = Object.entries(proseOf(translation.text)).map(([word, text]) => [
      word,
      withoutPictures(text, removed),
    ]);
    return [
      language,
      { ...translation, text: { ...translation.text, ...Object.fromEntries(prose) } as object },
    ] as const;
  });
  return Object.fromEntries(cleaned);
}

export async function saveEntries(
  transaction: EntityManager,
  deed: Deed,
  entries: ContentEntryRecord[],
): Promise<void> {
  if (entries.length === 0) return;
  entries.forEach(checkQuoting);
  for (const entry of entries) if (entry.published) entry.releasedAt ??= deed.at;
  await transaction.upsert(ContentEntryRecord, entries, ['id']);
  for (const entry of entries) {
    if (deed.action !== 'STARTER')
      await useFiles(transaction, entry.id, picturesOf(entry), deed.at);
    if (entry.kind === 'LEGAL_PAGE') await publishLegalVersion(transaction, entry);
  }
  await remember(transaction, deed, entries);
}

/** Saving what is there already changes nothing, so a second tap leaves no trace. */
export async function editEntry(
  transaction: EntityManager,
  deed: Deed,
  before: ContentEntryRecord,
  changes: Partial<ContentEntryRecord>,
  expectedVersion?: number | null,
): Promise<ContentEntryRecord> {
  const version = nextVersion(before, expectedVersion, deed.at);
  if (isDeepStrictEqual({ ...before, ...changes }, { ...before })) return before;
  const entry = { ...before, ...changes, ...version };
  entry.translations = lessRemovedPictures(entry, before);
  await saveEntries(transaction, deed, [entry]);
  return entry;
}

export async function deleteEntry(
  transaction: EntityManager,
  deed: Deed,
  entry: ContentEntryRecord,
): Promise<void> {
  await transaction.delete(ContentEntryRecord, entry.id);
  await useFiles(transaction, entry.id, [], deed.at);
  await remember(transaction, deed, [entry]);
}

export function newEntry(
  columns: Wording & Pick<ContentEntryRecord, 'kind' | 'slug' | 'position' | 'published'>,
  now: Date,
): ContentEntryRecord {
  const blank = { formerSlugs: [], reviews: {}, chatLogId: null, releasedAt: null };
  return { ...columns, ...blank, ...firstVersion(now), id: randomUUID() };
}

export async function lastPosition(db: EntityManager, kind: ContentKind): Promise<number> {
  return (await db.maximum(ContentEntryRecord, 'position', { kind })) ?? 0;
}

/** Readers get most lists whole, so those have a limit. */
export async function checkRoom(db: EntityManager, kind: ContentKind): Promise<void> {
  if (CONTENT[kind].standsAlone) return;
  if ((await db.countBy(ContentEntryRecord, { kind })) < MAX_ENTRIES) return;
  throw new InputError({ code: 'LIST_FULL', limit: MAX_ENTRIES });
}
