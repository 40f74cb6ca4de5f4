import type { Order } from '../../platform/db/paging';
import { PATHOGENICITIES, type OrderField } from '../../shared/validation/gene-variant';

/** Both are indexed. The migration that adds the functions says what they return. */
export const POSITION = 'variant_position(variant.cdna_change)';
export const RESIDUE = 'variant_residue(variant.cdna_change, variant.protein_change)';

/** Each has an index, which must spell it the same way. */
const SORT_KEYS: Record<OrderField, string> = {
  CREATED_AT: 'variant.created_at',
  UPDATED_AT: 'variant.updated_at',
  POSITION,
  MUTATION_TYPE: 'variant.mutation_type',
  PATHOGENICITY: `array_position(CAST('{${PATHOGENICITIES.join()}}' AS text[]), variant.pathogenicity)`,
  NUMBER_OF_PATIENTS: 'variant.number_of_patients',
  PUBLISHED: 'variant.published',
};

export function orderBy(field: OrderField, direction: Order['direction']): Order {
  return { name: field, key: SORT_KEYS[field], direction };
}
