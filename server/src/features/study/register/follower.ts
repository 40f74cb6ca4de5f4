import { announce } from '../../../platform/events/event-bus';
import { REGISTERED_PEOPLE, type PersonFollower } from '../../affected-people';
import type { InvitationService } from '../invitations/invitation.service';
import { ExportedPersonRecord } from '../sharing/sharing.entity';

/** Keeps the register's families and invitations in step with people's records. */
export function followPeople(invitations: InvitationService): PersonFollower {
  return {
    async consentsChanged(transaction, member, language) {
      await transaction.query(
        `INSERT INTO register_families (id, left_out, in_snapshot)
         SELECT account_id, false, false FROM ${REGISTERED_PEOPLE} person WHERE account_id = $1
         ON CONFLICT DO NOTHING`,
        [member.id],
      );
      await invitations.followRegister(transaction, member, language);
      await announce(transaction, 'STUDY_REGISTER', null);
    },

    async merge(transaction, keptId, duplicateId) {
      await transaction.query(
        `INSERT INTO invited_people (invitation_id, person_id)
         SELECT invitation_id, $1 FROM invited_people WHERE person_id = $2 ON CONFLICT DO NOTHING`,
        [keptId, duplicateId],
      );
      await transaction.query(
        `UPDATE diary_shares SET person_id = $1
         WHERE person_id = $2 AND study_id NOT IN (SELECT study_id FROM diary_shares WHERE person_id = $1)`,
        [keptId, duplicateId],
      );
      await transaction.update(
        ExportedPersonRecord,
        { personId: duplicateId },
        { personId: keptId },
      );
      await announce(transaction, 'STUDY_REGISTER', null);
    },
  };
}
