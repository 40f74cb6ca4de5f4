import { announce } from '../../../platform/events/event-bus';
import { REGISTERED_PEOPLE, type PersonFollower } from '../../affected-people';
import type { InvitationService } from '../invitations/invitation.service';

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
      for (const [table, owner] of [
        ['diary_shares', 'study_id'],
        ['exported_people', 'export_id'],
      ]) {
        await transaction.query(
          `UPDATE ${table} SET person_id = $1
           WHERE person_id = $2 AND ${owner} NOT IN (SELECT ${owner} FROM ${table} WHERE person_id = $1)`,
          [keptId, duplicateId],
        );
      }
      await announce(transaction, 'STUDY_REGISTER', null);
    },
  };
}
