// Who may see or change what of an affected person. No role opens a record: only keeping it does,
// or a consent on it.
import { can, signedIn, type Context } from '../../platform/access/context';
import {
  ADULT_AGE,
  type Confirmation,
  type Relation,
} from '../../shared/validation/affected-person';
import type { AffectedPersonRecord, ReadVariant } from './affected-person.entity';

/** She reads, changes and deletes the whole record, and decides its consents. */
export const isKeeper = (ctx: Context, person: AffectedPersonRecord): boolean =>
  signedIn(ctx)?.accountId === person.accountId;

/** We know only the year of birth, so a parent's word stops counting on the first day that it might. */
export const isOfAge = (
  { relation, birthYear }: Pick<AffectedPersonRecord, 'relation' | 'birthYear'>,
  year: number,
): boolean => relation === 'CHILD' && birthYear + ADULT_AGE <= year;

/** The name and year of birth, which are fields of a parent's profile. */
export const maySeeInProfile = (ctx: Context, person: AffectedPersonRecord): boolean =>
  person.inProfile && (isKeeper(ctx, person) || can(ctx, 'MANAGE_USERS'));

/**
 * The study register, as a subquery: only those whose consent stands, and never a name. Admins'
 * lists, counts and invitations read people through this alone.
 */
export const REGISTERED_PEOPLE = `(
  SELECT person.id, account_id, relation, birth_year, country, genetically_confirmed, variants,
    updated_at, registered.created_at AS registered_at, contact.id IS NOT NULL AS agreed_to_contact,
    EXISTS (SELECT FROM person_consents WHERE person_id = person.id AND purpose = 'STUDY_ACUITY') AS agreed_to_acuity
  FROM affected_people person
  JOIN person_consents registered
    ON registered.person_id = person.id AND registered.purpose = 'STUDY_REGISTER'
  LEFT JOIN person_consents contact
    ON contact.person_id = person.id AND contact.purpose = 'STUDY_CONTACT')`;

/** A row of `REGISTERED_PEOPLE`. */
export interface PersonInRegister {
  id: string;
  accountId: string;
  relation: Relation;
  birthYear: number;
  country: string;
  geneticallyConfirmed: Confirmation;
  variants: ReadVariant[];
  agreedToContact: boolean;
  updatedAt: Date;
}

/**
 * Beside a `person` in a FROM: each `name` that says which DNA change they have. A protein name,
 * an rsID or "large deletion" may stand for several.
 */
export const DNA_NAMES = `LATERAL (
  SELECT variant ->> 'readAs' AS name FROM jsonb_array_elements(person.variants) variant
  WHERE variant ->> 'readAs' !~ '^(p[.]|rs[0-9]|large )') names`;
