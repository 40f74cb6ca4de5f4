import type { ListPublicPages } from '../../../platform/public-pages';
import { variantPath } from '../../../shared/paths';
import { currentTranscript } from '../gene-references';
import { GeneVariantRecord } from '../gene-variant.entity';
import { isOnOurTranscript } from './matching';

/** A family may well search the web for the very name on their report. */
export const listVariantPages: ListPublicPages = async (db, limit) => {
  const variants = await db.find(GeneVariantRecord, {
    select: { id: true, cdnaChange: true, transcriptReference: true, updatedAt: true },
    where: { published: true },
    order: { updatedAt: 'DESC', id: 'DESC' },
    take: limit,
  });
  const transcript = await currentTranscript(db);
  return variants.map((variant) => ({
    path: variantPath(isOnOurTranscript(variant, { transcript }) ? variant.cdnaChange : variant.id),
    changedAt: variant.updatedAt,
  }));
};
