import type { EntityManager } from 'typeorm';
import type { Platform } from '../../platform/feature';
import type { Language } from '../../shared/languages';
import { PERSON_PURPOSES, type PersonPurpose } from '../../shared/validation/affected-person';
import type { Member } from '../accounts';
import { idsOf, PersonConsentRecord, type PersonWithConsents } from './affected-person.entity';

/** A consent that makes sense only with another, and ends with it. */
const RESTS_ON: Partial<Record<PersonPurpose, PersonPurpose>> = {
  STUDY_CONTACT: 'STUDY_REGISTER',
  STUDY_ACUITY: 'STUDY_CONTACT',
};

const restsOn = (purpose: PersonPurpose | undefined, base: PersonPurpose): boolean =>
  purpose !== undefined && (purpose === base || restsOn(RESTS_ON[purpose], base));

export const without = (consents: PersonPurpose[], purpose: PersonPurpose): PersonPurpose[] =>
  consents.filter((other) => !restsOn(other, purpose));

/** A feature that builds on people's records. It is called inside the transaction of the change. */
export interface PersonFollower {
  /** Someone in her family gave or withdrew a consent, or changed while one stood. */
  consentsChanged?(transaction: EntityManager, member: Member, language: Language): Promise<void>;
  /** Moves its rows from a duplicate, which is about to be deleted, to the record that is kept. */
  merge(transaction: EntityManager, keptId: string, duplicateId: string): Promise<void>;
  /** The record is about to pass to the person's own account. */
  handOver?(transaction: EntityManager, personId: string): Promise<void>;
  /** Whether it holds something that no brother or sister may inherit with the record. */
  knows?(db: EntityManager, personId: string): Promise<boolean>;
}

/** The only writer of a person's consents, so that none changes without a line in the history. */
export class PersonConsents {
  constructor(
    private readonly platform: Platform,
    private readonly followers: PersonFollower[],
  ) {}

  async set(
    transaction: EntityManager,
    member: Member,
    person: PersonWithConsents,
    wanted: PersonPurpose[],
    language: Language,
  ): Promise<void> {
    const { clock, consents, retractions } = this.platform;
    if (person.consents.length + wanted.length === 0) return;
    for (const purpose of PERSON_PURPOSES) {
      const granted = wanted.includes(purpose);
      if (granted === person.consents.includes(purpose)) continue;
      const row = { personId: person.id, purpose };
      if (granted) {
        await transaction.insert(PersonConsentRecord, { ...row, createdAt: clock.now() });
        await retractions.reinstate(transaction, purpose, idsOf(person));
      } else {
        await transaction.delete(PersonConsentRecord, row);
        await retractions.record(transaction, purpose, idsOf(person));
      }
      const decision = { purpose, granted, language, about: person.id };
      await consents.record(transaction, { ...decision, accountId: member.id });
    }
    for (const follower of this.followers) {
      await follower.consentsChanged?.(transaction, member, language);
    }
  }

  /** What she agreed to on either record was agreed for this one child. */
  async merge(
    transaction: EntityManager,
    kept: PersonWithConsents,
    duplicate: PersonWithConsents,
  ): Promise<void> {
    for (const purpose of duplicate.consents.filter((held) => !kept.consents.includes(held))) {
      const moved = { personId: duplicate.id, purpose };
      await transaction.update(PersonConsentRecord, moved, { personId: kept.id });
    }
    for (const follower of this.followers) await follower.merge(transaction, kept.id, duplicate.id);
  }
}
