import type { EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../../platform/access/context';
import { History } from '../../../platform/db/history';
import { mapPage, type Page, type PageRequest } from '../../../platform/db/paging';
import type { RevisionOfRecord } from '../../../platform/graphql/revision';
import { VARIANT_FIELDS, type GeneVariantValues } from '../../../shared/validation/gene-variant';
import type { FieldChange } from '../../../shared/variant-import';
import { noteClasses } from '../classes/class-changes';
import type { GeneVariantRecord } from '../gene-variant.entity';

export const ORIGINS = [
  'FORM',
  'IMPORT',
  'COMMAND',
  'WATCH',
  'REFERENCE',
  'STARTER',
  'DELETE',
  'RESTORE',
  'REVERT',
] as const;
export type Origin = (typeof ORIGINS)[number];

/** As JSON has it, its dates may be text. */
export type Kept = Omit<GeneVariantRecord, 'createdAt' | 'updatedAt'> &
  Record<'createdAt' | 'updatedAt', Date | string>;

interface Changed {
  version: number;
  fileName: string | null;
  changes: FieldChange[];
  /** All of it, in the revision that deleted it. */
  record?: Kept;
}

export const variantHistory = new History<Origin, Changed>('GENE_VARIANT');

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

/** Call it once the records have been written. */
export async function recordRevisions(
  transaction: EntityManager,
  { origin, authorId, fileName }: Author,
  writes: Write[],
): Promise<void> {
  const revisions = writes.flatMap(({ before, after }) => {
    const { id, version, updatedAt: at } = after;
    const changes = changesBetween(before, after);
    return changes.length > 0
      ? { id, at, data: { version, fileName: fileName ?? null, changes } }
      : [];
  });
  await variantHistory.record(transaction, { action: origin, authorId }, revisions);
  const touched = writes.flatMap(({ before, after }) => (before ? [before, after] : after));
  if (writes[0]) await noteClasses(transaction, touched, writes[0].after.updatedAt);
}

export async function listRevisions(
  { db }: Context,
  variantId: string,
  request: PageRequest,
): Promise<Page<RevisionOfRecord & Changed & { origin: Origin }>> {
  const page = await variantHistory.page(db, variantHistory.of(db, variantId), request);
  return mapPage(page, (revision) => ({ ...revision, ...revision.data, origin: revision.action }));
}
