import { In, type EntityManager } from 'typeorm';
import { takeTurn } from '../../../platform/db/data-source';
import { findById } from '../../../platform/db/records';
import { CONTENT_KINDS, type ContentKind } from '../../../shared/validation/content';
import { ContentEntryRecord } from '../entry.entity';
import { announceContent, editEntry, lastPosition, newEntry, saveEntries } from '../saving';
import { reservedFor, unusedSlug } from '../slugs';
import type { Shipped } from './files';
import { fingerprintOf } from './fingerprint';
import { StarterEntryRecord } from './starter-entry.entity';

async function add(
  transaction: EntityManager,
  kind: ContentKind,
  shipped: Shipped[],
  now: Date,
): Promise<void> {
  const last = await lastPosition(transaction, kind);
  const entries: ContentEntryRecord[] = [];
  const records: StarterEntryRecord[] = [];
  for (const [index, { slug, wording }] of shipped.entries()) {
    // She may have written one of the same name meanwhile.
    const own = last === 0 ? slug : await unusedSlug(transaction, kind, slug);
    const position = last + index + 1;
    const entry = newEntry({ ...wording, kind, slug: own, position, published: true }, now);
    entries.push(entry);
    const fingerprint = fingerprintOf(wording);
    records.push({ kind, slug, entryId: entry.id, fingerprint, offer: null });
  }
  await saveEntries(transaction, { action: 'STARTER', authorId: null, at: now }, entries);
  await transaction.insert(StarterEntryRecord, records);
}

async function correct(
  transaction: EntityManager,
  known: StarterEntryRecord,
  { kind, slug, wording }: Shipped,
  now: Date,
): Promise<void> {
  const fingerprint = fingerprintOf(wording);
  if (fingerprint === known.fingerprint) return;

  const entry = await findById(transaction, ContentEntryRecord, known.entryId ?? '');
  const isOurs = entry && [known.fingerprint, fingerprint].includes(fingerprintOf(entry));
  if (isOurs) {
    await editEntry(transaction, { action: 'CORRECTION', authorId: null, at: now }, entry, wording);
  }
  // The offer for a deleted entry waits, in case she restores it.
  const offer = isOurs ? null : wording;
  await transaction.update(StarterEntryRecord, { kind, slug }, { fingerprint, offer });
  await announceContent(transaction);
}

/** A release may bring a page at an address that she had given to one of her own. */
async function makeWay(transaction: EntityManager, now: Date): Promise<void> {
  const where = { kind: 'PAGE', slug: In(reservedFor('PAGE')) } as const;
  for (const page of await transaction.findBy(ContentEntryRecord, where)) {
    const slug = await unusedSlug(transaction, 'PAGE', page.slug);
    await editEntry(transaction, { action: 'CORRECTION', authorId: null, at: now }, page, { slug });
  }
}

/**
 * Brings a site up to this release. A new entry is added. A corrected one is changed if it still
 * says what the last release did; if she has edited it, she is offered the correction instead.
 */
export async function syncStarterEntries(
  transaction: EntityManager,
  shipped: Shipped[],
  now: Date,
): Promise<void> {
  await takeTurn(transaction, 'content');
  await makeWay(transaction, now);
  const records = await transaction.find(StarterEntryRecord);
  const unknown: Shipped[] = [];
  for (const one of shipped) {
    const known = records.find(({ kind, slug }) => kind === one.kind && slug === one.slug);
    if (known) await correct(transaction, known, one, now);
    else unknown.push(one);
  }
  for (const kind of CONTENT_KINDS) {
    const ofKind = unknown.filter((one) => one.kind === kind);
    if (ofKind.length > 0) await add(transaction, kind, ofKind, now);
  }
}
