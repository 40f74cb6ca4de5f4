import { IsNull, Not, type EntityManager } from 'typeorm';
import type { FieldChange } from '../../../platform/graphql/revision';
import { InputError } from '../../../platform/validation';
import { changesBetween } from '../changes';
import { wordingOf, type ContentEntryRecord, type Wording } from '../entry.entity';
import { StarterEntryRecord } from './starter-entry.entity';

/** What the corrections on offer would change in these entries, by id. */
export async function correctionsOf(
  db: EntityManager,
  entries: ContentEntryRecord[],
): Promise<Map<string, FieldChange[]>> {
  const corrections = new Map<string, FieldChange[]>();
  for (const { entryId, offer } of await db.findBy(StarterEntryRecord, { offer: Not(IsNull()) })) {
    const entry = entries.find(({ id }) => id === entryId);
    if (entry) corrections.set(entry.id, changesBetween(entry.kind, wordingOf(entry), offer!));
  }
  return corrections;
}

/** Ends the offer, and returns what it was. */
export async function settleCorrection(
  transaction: EntityManager,
  entryId: string,
): Promise<Wording> {
  const offer = (await transaction.findOneBy(StarterEntryRecord, { entryId }))?.offer;
  if (!offer) throw new InputError({ code: 'NOT_FOUND' });
  await transaction.update(StarterEntryRecord, { entryId }, { offer: null });
  return offer;
}
