// The fields that follow from a variant's name must not outlive that name.
import type { Schema } from 'yup';
import { compareProteinNames, type GeneReference, type NameCheck } from '../../shared/genetics';
import { geneVariantSchema } from '../../shared/validation/gene-variant';
import { checkCuratedName, derivedFields, storedName, type VariantColumns } from './stored-name';

type DerivedField = keyof ReturnType<typeof derivedFields>;

/** What a record holds when nobody has given its type. */
const UNCHOSEN_TYPES = ['MISSENSE', 'OTHER'];

const fits = (field: DerivedField, value: unknown): boolean =>
  (geneVariantSchema.fields[field] as Schema).isValidSync(value);

function cameFrom(check: NameCheck, field: DerivedField, record: VariantColumns): boolean {
  const value = record[field];
  if (value === null) return false;
  if (field === 'mutationType' && UNCHOSEN_TYPES.includes(record.mutationType)) return true;
  if (field !== 'proteinChange') return value === derivedFields(check)[field];
  return compareProteinNames(String(value), check.protein) === 'agrees';
}

/** The values that change with a corrected name. One that she edits herself, or chose, is hers. */
export function followingRename(
  before: VariantColumns,
  after: VariantColumns,
  reference: GeneReference,
): Partial<VariantColumns> {
  if (before.cdnaChange === after.cdnaChange) return {};
  const old = checkCuratedName(before.cdnaChange, reference);
  const derived = derivedFields(checkCuratedName(after.cdnaChange, reference));
  const following = (Object.keys(derived) as DerivedField[])
    .filter((field) => after[field] === before[field] && cameFrom(old, field, before))
    .map((field) => {
      const value = fits(field, derived[field]) ? derived[field] : null;
      return [field, value ?? (field === 'mutationType' ? 'OTHER' : null)];
    });

  const { nameAsPublished } = before;
  const isOldSpelling =
    nameAsPublished !== null &&
    after.nameAsPublished === nameAsPublished &&
    storedName(checkCuratedName(nameAsPublished, reference)) === before.cdnaChange;
  return {
    ...(Object.fromEntries(following) as Partial<VariantColumns>),
    ...(isOldSpelling && { nameAsPublished: null }),
  };
}

/** The same variant, placed anew on another reference. What cannot be worked out there still holds. */
export function followingShift(
  record: VariantColumns,
  old: NameCheck,
  shifted: NameCheck,
): Partial<VariantColumns> {
  const [before, after] = [derivedFields(old), derivedFields(shifted)];
  const following = (Object.keys(after) as DerivedField[])
    .filter((field) => record[field] !== null && record[field] === before[field])
    .filter((field) => after[field] !== null && fits(field, after[field]))
    .map((field) => [field, after[field]]);
  return Object.fromEntries(following) as Partial<VariantColumns>;
}
