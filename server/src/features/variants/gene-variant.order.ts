import type { Order } from '../../platform/db/paging';
import { PATHOGENICITIES } from '../../shared/validation/gene-variant';

const SORT_KEYS = {
  CREATED_AT: 'variant.created_at',
  UPDATED_AT: 'variant.updated_at',
  // Along the gene rather than by spelling: c.-6, c.80, c.339, c.*6, then names with no position.
  POSITION: `coalesce(
    CAST(substring(variant.cdna_change FROM '^c\\.\\(?(-?\\d{1,8})') AS integer),
    CAST(substring(variant.cdna_change FROM '^c\\.\\(?\\*(\\d{1,8})') AS integer) + 100000000,
    999999999)`,
  MUTATION_TYPE: 'variant.mutation_type',
  PATHOGENICITY: `array_position(CAST('{${PATHOGENICITIES.join()}}' AS text[]), variant.pathogenicity)`,
  NUMBER_OF_PATIENTS: 'variant.number_of_patients',
  PUBLISHED: 'variant.published',
};

export type OrderField = keyof typeof SORT_KEYS;
export const ORDER_FIELDS = Object.keys(SORT_KEYS) as OrderField[];

export function orderBy(field: OrderField, direction: Order['direction']): Order {
  return { name: field, key: SORT_KEYS[field], direction };
}
