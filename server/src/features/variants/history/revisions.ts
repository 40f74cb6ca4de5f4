import type { EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../../platform/access/context';
import { paginate, type Page, type PageRequest } from '../../../platform/db/paging';
import { isId } from '../../../platform/db/records';
import { VARIANT_FIELDS, type GeneVariantValues } from '../../../shared/validation/gene-variant';
import type { FieldChange } from '../../../shared/variant-import';
import type { GeneVariantRecord } from '../gene-variant.entity';
import { RevisionRecord, type Origin } from './revision.entity';

export interface Author {
  origin: Origin;
  authorId: string | null;
  fileName?: string;
}

export interface Write {
  /** Null for a new record. */
  before: GeneVariantRecord | null;
  after: GeneVariantRecord;
}

export function authorOf(ctx: Context, origin: Origin): Author {
  return { origin, authorId: requireSession(ctx).accountId };
}

/** A field's value as history shows it. A file may have had its line ends changed on the way. */
export function asText(
  value: GeneVariantValues[keyof GeneVariantValues] | undefined,
): string | null {
  const text = Array.isArray(value) ? value.join(', ') : String(value ?? '');
  return text.replace(/\r\n?/g, '\n') || null;
}

const NOTHING: Partial<GeneVariantValues> = { numberOfPatients: 0 };

export function changesBetween(
  before: GeneVariantValues | null,
  after: GeneVariantValues,
): FieldChange[] {
  const old = before ?? NOTHING;
  return VARIANT_FIELDS.filter((field) => old[field] !== after[field])
    .map((field) => ({ field, before: asText(old[field]), after: asText(after[field]) }))
    .filter((change) => change.before !== change.after);
}

export async function recordRevisions(
  transaction: EntityManager,
  { origin, authorId, fileName }: Author,
  writes: Write[],
): Promise<void> {
  const revisions = writes
    .map(({ before, after }) => {
      const { id, version, updatedAt } = after;
      return { id, version, at: updatedAt, changes: changesBetween(before, after) };
    })
    .filter(({ changes }) => changes.length > 0);
  await transaction.query(
    `INSERT INTO gene_variant_revisions (variant_id, version, created_at, changes, origin, author_id, file_name)
     SELECT id, version, at, changes, $2, $3, $4
     FROM json_to_recordset($1) AS given(id uuid, version integer, at timestamptz, changes json)`,
    [JSON.stringify(revisions), origin, authorId, fileName ?? null],
  );
}

/** Newest first, each with its author's present address. */
export async function listRevisions(
  { db }: Context,
  variantId: string,
  request: PageRequest,
): Promise<Page<RevisionRecord & { authorEmail: string | null }>> {
  const query = db
    .createQueryBuilder(RevisionRecord, 'revision')
    .where('revision.variant_id = :variantId', { variantId: isId(variantId) ? variantId : null });
  const page = await paginate(query, request, {
    name: 'VERSION',
    key: 'revision.version',
    direction: 'DESC',
  });
  const authors = await db.query<{ id: string; email: string }[]>(
    'SELECT id, email FROM accounts WHERE id = ANY($1)',
    [page.nodes.map(({ authorId }) => authorId)],
  );
  const nodes = page.nodes.map((revision) => ({
    ...revision,
    authorEmail: authors.find(({ id }) => id === revision.authorId)?.email ?? null,
  }));
  return Object.assign(page, { nodes });
}
