import type { EntityManager } from 'typeorm';
import { paginate, withNodes, type Page, type PageRequest } from '../../platform/db/paging';
import type { Confirmation } from '../../shared/validation/affected-person';
import { cleanText } from '../../shared/validation/fields';
import { REGISTERED_PEOPLE, type PersonInRegister } from './access';
import { PersonConsentRecord } from './affected-person.entity';

export interface RegisterCriteria {
  country?: string | null;
  geneticallyConfirmed?: Confirmation | null;
  agreedToContact?: boolean | null;
  /** As reached in `year`. */
  ageFrom?: number | null;
  ageTo?: number | null;
  variant?: string | null;
}

const CONDITIONS: Record<keyof RegisterCriteria, string> = {
  country: 'country = upper(:country)',
  geneticallyConfirmed: 'genetically_confirmed = :geneticallyConfirmed',
  agreedToContact: 'agreed_to_contact = :agreedToContact',
  ageFrom: ':year - birth_year >= :ageFrom',
  ageTo: ':year - birth_year <= :ageTo',
  variant: `EXISTS (SELECT FROM jsonb_array_elements(variants) variant
    WHERE strpos(lower(concat(variant ->> 'readAs', ' ', variant ->> 'input')), lower(:variant)) > 0
      OR variant ->> 'readAs' = ANY(:spellings))`,
};

/** Those who joined the register last come first. One who has just left is dropped. */
export async function pageOfRegister(
  db: EntityManager,
  request: PageRequest,
  criteria: RegisterCriteria,
  year: number,
  /** Our own names for what `criteria.variant` means. */
  spellings: string[],
): Promise<Page<PersonInRegister>> {
  const consents = db
    .createQueryBuilder(PersonConsentRecord, 'consent')
    .where({ purpose: 'STUDY_REGISTER' });
  const given = Object.entries(criteria).filter(([, value]) => (value ?? '') !== '');
  if (given.length > 0) {
    const conditions = given.map(([name]) => CONDITIONS[name as keyof RegisterCriteria]);
    const values = given.map(([name, value]: [string, unknown]) => [
      name,
      typeof value === 'string' ? cleanText(value) : value,
    ]);
    consents.andWhere(
      `consent.person_id IN (SELECT id FROM ${REGISTERED_PEOPLE} person WHERE ${conditions.join(' AND ')})`,
      { ...(Object.fromEntries(values) as object), year, spellings },
    );
  }
  const page = await paginate(consents, request);
  const nodes = await db.query<PersonInRegister[]>(
    `SELECT id, account_id AS "accountId", relation, birth_year AS "birthYear", country, variants,
            genetically_confirmed AS "geneticallyConfirmed", updated_at AS "updatedAt",
            agreed_to_contact AS "agreedToContact"
     FROM ${REGISTERED_PEOPLE} person WHERE id = ANY($1) ORDER BY array_position($1, id)`,
    [page.nodes.map(({ personId }) => personId)],
  );
  return withNodes(page, nodes);
}
