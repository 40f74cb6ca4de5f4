import { In, type EntityManager } from 'typeorm';
import { InputError } from '../../../platform/validation';
import { ContentEntryRecord } from '../entry.entity';

const FIELDS = ['related', 'answers', 'generalAnswer'];

function slugsIn(entry: ContentEntryRecord | undefined, field: string): string[] {
  const value = (entry?.facts as Record<string, string | string[] | null> | undefined)?.[field];
  return [...new Set([value ?? []].flat())];
}

/** A mistyped slug would just never be shown. One that she had before may have gone since. */
export async function checkNamedAnswers(
  db: EntityManager,
  entry: ContentEntryRecord,
  before?: ContentEntryRecord,
): Promise<void> {
  for (const field of FIELDS) {
    const added = slugsIn(entry, field).filter((slug) => !slugsIn(before, field).includes(slug));
    if (added.length === 0) continue;
    const named = await db.findBy(ContentEntryRecord, { kind: 'ANSWER', slug: In(added) });
    if (named.length < added.length) throw new InputError({ code: 'UNKNOWN_SLUG', field });
    const isGeneral = ({ id, facts }: ContentEntryRecord): boolean =>
      id !== entry.id && !(facts as { country?: string | null }).country;
    if (field === 'generalAnswer' && !named.every(isGeneral)) {
      throw new InputError({ code: 'NOT_GENERAL', field });
    }
  }
}
