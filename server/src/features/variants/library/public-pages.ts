import type { ListPublicPages } from '../../../platform/public-pages';
import { GeneVariantRecord } from '../gene-variant.entity';

/** A family may well search the web for the very name on their report. */
export const listVariantPages: ListPublicPages = async (db, limit) => {
  const variants = await db.find(GeneVariantRecord, {
    select: { id: true, updatedAt: true },
    where: { published: true },
    order: { updatedAt: 'DESC', id: 'DESC' },
    take: limit,
  });
  return variants.map(({ id, updatedAt }) => ({ path: `/variants/${id}`, changedAt: updatedAt }));
};
