import type { EntityManager } from 'typeorm';
import { takeTurn } from '../../platform/db/data-source';
import { InputError } from '../../platform/validation';
import { GeneVariantRecord } from './gene-variant.entity';

/** A second record of one variant may be wanted, for a second source, but never by accident. */
export async function checkIsOnlyRecord(
  transaction: EntityManager,
  cdnaChange: string,
): Promise<void> {
  await takeTurn(transaction, 'variant names');
  if (await transaction.existsBy(GeneVariantRecord, { cdnaChange })) {
    throw new InputError({ code: 'VARIANT_ALREADY_ADDED', field: 'cdnaChange' });
  }
}
