import type { EntityManager } from 'typeorm';
import type { Repeat, Repeats } from '../../platform/privacy/retractions';
import type { PersonPurpose } from '../../shared/validation/affected-person';
import { memberOf } from '../accounts';
import { AffectedPersonRecord } from './affected-person.entity';
import { familyOf } from './family';
import { without, type PersonConsents } from './person-consents';

export function personRepeats(consents: PersonConsents): Repeats {
  async function keepOnly(
    transaction: EntityManager,
    id: string,
    kept: (standing: PersonPurpose[]) => PersonPurpose[],
  ): Promise<void> {
    const record = await transaction.findOneBy(AffectedPersonRecord, { id });
    if (!record) return;
    const member = await memberOf(transaction, record.accountId);
    const person = (await familyOf(transaction, member.id)).find((known) => known.id === id)!;
    await consents.set(transaction, member, person, kept(person.consents), member.language);
  }
  const withdraw =
    (purpose: PersonPurpose): Repeat =>
    (transaction, id) =>
      keepOnly(transaction, id, (standing) => without(standing, purpose));

  return {
    STUDY_REGISTER: withdraw('STUDY_REGISTER'),
    STUDY_CONTACT: withdraw('STUDY_CONTACT'),
    STUDY_ACUITY: withdraw('STUDY_ACUITY'),
    async PERSON(transaction, id) {
      await keepOnly(transaction, id, () => []);
      await transaction.delete(AffectedPersonRecord, id);
    },
  };
}
