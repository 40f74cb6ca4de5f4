// Two records of one child are noticed here, and merged only on the member's word.
import { InputError } from '../../platform/validation';
import type { AffectedPersonRecord } from './affected-person.entity';

type Identity = Pick<AffectedPersonRecord, 'relation' | 'name' | 'birthYear'>;

const folded = (name: string): string => name.toLowerCase().replace(/\s+/g, ' ');
const areChildren = (...people: Identity[]): boolean =>
  people.every(({ relation }) => relation === 'CHILD');
export const shareName = (a: Identity, b: Identity): boolean =>
  a.name !== null && b.name !== null && folded(a.name) === folded(b.name);

export const shareNameAndYear = (a: Identity, b: Identity): boolean =>
  shareName(a, b) && a.birthYear === b.birthYear;

/** Nothing tells them apart, so we ask before saving. */
export const lookIdentical = (a: Identity, b: Identity): boolean =>
  areChildren(a, b) && a.birthYear === b.birthYear && (!a.name || !b.name || shareName(a, b));

/** Twins, or a name and a nickname, or a mistyped year. We save, and ask afterwards. */
export const resemble = (a: Identity, b: Identity): boolean =>
  areChildren(a, b) && (a.birthYear === b.birthYear || shareName(a, b));

type Health = Pick<
  AffectedPersonRecord,
  'country' | 'geneticallyConfirmed' | 'firstVariant' | 'secondVariant' | 'variants'
>;

function variantsKey({ variants }: Health): string | null {
  const names = variants.map(({ input, readAs, homozygous }) => `${readAs ?? input} ${homozygous}`);
  return names.sort().join('\n') || null;
}

/** What either record knows. Where they disagree, only the member can say which is right. */
export function combinedHealth(kept: Health, duplicate: Health): Health {
  const pairs = [
    [kept.country, duplicate.country],
    [kept.geneticallyConfirmed, duplicate.geneticallyConfirmed],
    [variantsKey(kept), variantsKey(duplicate)],
  ];
  if (pairs.some(([a, b]) => a && b && a !== b)) throw new InputError({ code: 'RECORDS_DISAGREE' });
  const { firstVariant, secondVariant, variants } = variantsKey(kept) ? kept : duplicate;
  return {
    country: kept.country ?? duplicate.country,
    geneticallyConfirmed: kept.geneticallyConfirmed ?? duplicate.geneticallyConfirmed,
    ...{ firstVariant, secondVariant, variants },
  };
}
