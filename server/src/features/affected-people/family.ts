import { In, type EntityManager } from 'typeorm';
import { firstVersion, isId } from '../../platform/db/records';
import { translate } from '../../platform/messages';
import { InputError } from '../../platform/validation';
import type { Language } from '../../shared/languages';
import { MAX_PEOPLE_IN_FAMILY, PERSON_PURPOSES } from '../../shared/validation/affected-person';
import {
  AffectedPersonRecord,
  PersonConsentRecord,
  type PersonWithConsents,
} from './affected-person.entity';

/** The people whom a member keeps, eldest first. */
export async function familyOf(
  db: EntityManager,
  accountId: string,
): Promise<PersonWithConsents[]> {
  const people = await db.find(AffectedPersonRecord, {
    where: { accountId },
    order: { birthYear: 'ASC', createdAt: 'ASC', name: 'ASC', id: 'ASC' },
  });
  const standing = await db.findBy(PersonConsentRecord, {
    personId: In(people.map(({ id }) => id)),
  });
  return people.map((person) => ({
    ...person,
    consents: PERSON_PURPOSES.filter((purpose) =>
      standing.some((consent) => consent.personId === person.id && consent.purpose === purpose),
    ),
  }));
}

/** Another family's record is as absent as one that never was. */
export async function ownPerson(
  db: EntityManager,
  accountId: string,
  id: string,
): Promise<AffectedPersonRecord> {
  const person = isId(id) && (await db.findOneBy(AffectedPersonRecord, { id, accountId }));
  if (!person) throw new InputError({ code: 'NOT_FOUND' });
  return person;
}

/** What to call someone to the member who keeps the record. */
export const labelOf = (
  { name, relation, birthYear }: AffectedPersonRecord,
  language: Language,
): string => `${name ?? translate(language, `person.relation.${relation}`)}, ${birthYear}`;

type NewPerson = Pick<AffectedPersonRecord, 'accountId' | 'relation' | 'name' | 'birthYear'> &
  Partial<AffectedPersonRecord>;

export async function addToFamily(
  transaction: EntityManager,
  family: AffectedPersonRecord[],
  person: NewPerson,
  now: Date,
): Promise<PersonWithConsents> {
  if (family.length >= MAX_PEOPLE_IN_FAMILY) {
    throw new InputError({ code: 'TOO_MANY_PEOPLE', limit: MAX_PEOPLE_IN_FAMILY });
  }
  const record = await transaction.save(AffectedPersonRecord, {
    ...{ variants: [], inProfile: false, mayBeDuplicate: false, mergedIds: [] },
    ...firstVersion(now),
    ...person,
  });
  return { ...record, consents: [] };
}
