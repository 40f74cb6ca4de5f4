import type { EntityManager } from 'typeorm';
import { dayOf } from '../../../platform/clock';
import { dataLicence } from '../../content';
import { GeneReferences } from '../gene-references';
import { GeneVariantRecord } from '../gene-variant.entity';
import { orderBy } from '../gene-variant.order';
import type { Edition } from './formats';

export async function lastChangeOfLibrary(db: EntityManager): Promise<Date | null> {
  const [{ at }] = await db.query<[{ at: Date | null }]>(
    `SELECT greatest((SELECT max(updated_at) FROM gene_variants WHERE published),
       (SELECT max(created_at) FROM gene_variant_withdrawals)) AS at`,
  );
  return at;
}

/** Dated by its last change rather than by today, so that the same library is the same file. */
export async function currentEdition(
  db: EntityManager,
  references: GeneReferences,
  now: Date,
): Promise<Edition> {
  const variants = await db
    .createQueryBuilder(GeneVariantRecord, 'variant')
    .where('variant.published')
    .orderBy(`(${orderBy('POSITION', 'ASC').key})`)
    .addOrderBy('variant.id')
    .getMany();
  return {
    variants,
    reference: await references.current(db),
    date: dayOf((await lastChangeOfLibrary(db)) ?? now),
    licence: await dataLicence(db),
  };
}
