import { announce } from '../../platform/events/event-bus';
import type { PersonalData } from '../../platform/privacy/personal-data';
import { memberOf } from '../accounts';
import { FamilyRecord } from './register/register.entity';
import { exportsOf } from './sharing/sharing.service';

export const studyPersonalData: PersonalData = {
  async collect(db, { id }) {
    const family = await db.findOneBy(FamilyRecord, { id });
    return {
      studyCounts: family && { leftOutByAdmin: family.leftOut, inLatest: family.inSnapshot },
      sharedDiaries: await db.query<unknown[]>(
        `SELECT person_id AS "personId", organiser, pseudonym, share.created_at AS since
         FROM diary_shares share JOIN studies ON studies.id = study_id
         JOIN affected_people person ON person.id = person_id WHERE account_id = $1`,
        [id],
      ),
      diaryExports: await exportsOf(db, id, (await memberOf(db, id)).language),
      studyInvitations: await db.query<unknown[]>(
        `SELECT organiser, text, i.created_at AS "invitedAt", answer, answered_at AS "answeredAt",
           mail_recalled AS "mailRecalled",
           ARRAY(SELECT person_id FROM invited_people WHERE invitation_id = i.id) AS "forPeople"
         FROM study_invitations i JOIN studies ON studies.id = study_id
         WHERE account_id = $1 ORDER BY i.created_at`,
        [id],
      ),
    };
  },

  // Her rows go with her account. The admins' open pages must drop them too.
  erase: (transaction) => announce(transaction, 'STUDY_REGISTER', null),
};
