import type { PersonFollower } from '../affected-people';
import { DiaryVisitRecord, NextVisitRecord } from './diary.entity';

/** A diary stays with its person, whatever happens to the record. */
export const diaryFollower: PersonFollower = {
  knows: (db, personId) => db.existsBy(DiaryVisitRecord, { personId }),

  async merge(transaction, keptId, personId) {
    await transaction.update(DiaryVisitRecord, { personId }, { personId: keptId });
    if (await transaction.existsBy(NextVisitRecord, { personId: keptId })) return;
    await transaction.update(NextVisitRecord, { personId }, { personId: keptId });
  },

  // It was the parent who asked for the mail.
  async handOver(transaction, personId) {
    await transaction.update(NextVisitRecord, { personId }, { wantsMail: false });
  },
};
