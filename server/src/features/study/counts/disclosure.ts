// All that decides what partners learn. docs/api.md says what it protects, and what it does not.
import type { PersonInRegister } from '../../affected-people';

/** The step of every count, the smallest one shown, and the least turnover between snapshots. */
export const GROUP = 5;

export type Person = Pick<
  PersonInRegister,
  'birthYear' | 'country' | 'geneticallyConfirmed' | 'agreedToContact' | 'variants'
>;
/** Eldest first. */
export type Household = [Person, ...Person[]];

function variantType(people: Household): string | null {
  const types = people.flatMap(({ variants }) => variants.flatMap((it) => it.mutationType ?? []));
  return new Set(types).size > 1 ? 'MIXED' : (types[0] ?? null);
}

/**
 * A family falls in at most one category of a table, so five siblings are not a group of five.
 * Null is never published, not even as "under 5": with only yes and no, the total less the one
 * would narrow down the other.
 */
const TABLES = {
  COUNTRY: ([eldest]) => eldest.country,
  BIRTH_DECADE: ([eldest]) => String(eldest.birthYear - (eldest.birthYear % 10)),
  GENETIC_CONFIRMATION: (people) =>
    people.some(({ geneticallyConfirmed }) => geneticallyConfirmed === 'YES') ? 'CONFIRMED' : null,
  CONTACT: (people) => (people.some(({ agreedToContact }) => agreedToContact) ? 'AGREED' : null),
  VARIANT_TYPE: variantType,
} satisfies Record<string, (people: Household) => string | null>;

export type TableName = keyof typeof TABLES;
export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

export interface Counts {
  families: number | null;
  tables: { name: TableName; cells: { category: string; families: number }[] }[];
}

/**
 * Down, never to the nearest: cells that were rounded up can add up to the most that the total
 * allows, which gives all of them away exactly. Rounded down, they always leave room for four more.
 */
const roundDown = (count: number): number => count - (count % GROUP);

export function publishableCounts(families: Household[]): Counts {
  const tables = TABLE_NAMES.map((name) => {
    const exact = new Map<string, number>();
    for (const category of families.map(TABLES[name])) {
      if (category !== null) exact.set(category, (exact.get(category) ?? 0) + 1);
    }
    const cells = [...exact]
      .map(([category, count]) => ({ category, families: roundDown(count) }))
      // A small category is not even named, and the order owes nothing to the exact counts.
      .filter((cell) => cell.families > 0)
      .sort((a, b) => (a.category < b.category ? -1 : 1));
    return { name, cells };
  });
  return { families: roundDown(families.length) || null, tables };
}

/**
 * One family can tip a count over a step, so the change between two snapshots must be the work of
 * a group. Not the sum: a family that erases its account and joins again is one of each.
 */
export function isEnoughTurnover(joined: number, left: number): boolean {
  return Math.max(joined, left) >= GROUP;
}

/** Addresses that reach one inbox, so that it cannot pose as several families at no cost. */
export function inboxOf(email: string): string {
  const [local = '', domain = ''] = email.split('@');
  const name = local.replace(/\+.*/, '');
  const isGmail = ['gmail.com', 'googlemail.com'].includes(domain);
  return isGmail ? `${name.replaceAll('.', '')}@gmail.com` : `${name}@${domain}`;
}
