import type { PersonalData } from '../../../platform/privacy/personal-data';
import { RevisionRecord } from './revision.entity';

/** A curator's edits. An erasure takes her name off them, and leaves the changes. */
export const curatorData: PersonalData = {
  async collect(db, { id: authorId }) {
    const mutationEdits = await db.find(RevisionRecord, {
      where: { authorId },
      select: { createdAt: true, variantId: true, origin: true },
      order: { createdAt: 'ASC' },
    });
    return mutationEdits.length > 0 ? { mutationEdits } : {};
  },
};
