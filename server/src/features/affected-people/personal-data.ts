import { In } from 'typeorm';
import type { PersonalData } from '../../platform/privacy/personal-data';
import type { Retractions } from '../../platform/privacy/retractions';
import { idsOf } from './affected-person.entity';
import { HandoverRecord } from './coming-of-age/handover.entity';
import { familyOf, labelOf } from './family';

export const affectedPeopleData = (retractions: Retractions): PersonalData => ({
  async collect(db, { id }) {
    const family = await familyOf(db, id);
    return {
      affectedPeople: family.map(({ accountId, version, ...person }) => person),
      handoverLinks: await db.find(HandoverRecord, {
        select: { personId: true, expiresAt: true },
        where: { personId: In(family.map((person) => person.id)) },
      }),
    };
  },

  // By the present name, so that deleting a record leaves no name behind in the history.
  async nameRecords(db, { id }, language) {
    return (await familyOf(db, id)).flatMap((person) =>
      idsOf(person).map((known): [string, string] => [known, labelOf(person, language)]),
    );
  },

  // In a backup, her own record may still be in a parent's account.
  async erase(transaction, { id }) {
    const own = (await familyOf(transaction, id)).filter(({ relation }) => relation === 'SELF');
    await retractions.record(transaction, 'PERSON', own.flatMap(idsOf));
  },
});
