import { In, type EntityManager } from 'typeorm';
import { InputError } from '../../../platform/validation';
import { ContentEntryRecord } from '../entry.entity';
import { editEntry, type Deed } from '../saving';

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

/** For when an answer's old addresses stop leading to it. */
export async function renameInOthers(
  transaction: EntityManager,
  deed: Deed,
  oldSlugs: string[],
  slug: string,
): Promise<void> {
  const others = await transaction.findBy(ContentEntryRecord, { kind: In(['ANSWER', 'CHAPTER']) });
  // Another answer may have taken one over.
  const freed = oldSlugs.filter(
    (old) => !others.some((it) => it.kind === 'ANSWER' && it.slug === old),
  );
  const follow = (named: unknown): unknown => (freed.some((old) => old === named) ? slug : named);
  for (const other of others) {
    const facts = Object.entries(other.facts).map(([field, value]: [string, unknown]) => {
      if (!FIELDS.includes(field)) return [field, value];
      return [field, Array.isArray(value) ? value.map(follow) : follow(value)];
    });
    await editEntry(transaction, deed, other, { facts: Object.fromEntries(facts) as object });
  }
}
