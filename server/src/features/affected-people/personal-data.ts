import { translate } from '../../platform/messages';
import type { PersonalData } from '../../platform/privacy/personal-data';
import { familyOf } from './family';

export const affectedPeopleData: PersonalData = {
  async collect(db, { id }) {
    const family = await familyOf(db, id);
    return { affectedPeople: family.map(({ accountId, version, ...person }) => person) };
  },

  // By the present name, so that deleting a record leaves no name behind in the history.
  async nameRecords(db, { id }, language) {
    return (await familyOf(db, id)).flatMap(({ id, mergedIds, name, relation, birthYear }) => {
      const label = `${name ?? translate(language, `person.relation.${relation}`)}, ${birthYear}`;
      return [id, ...mergedIds].map((known): [string, string] => [known, label]);
    });
  },
};
