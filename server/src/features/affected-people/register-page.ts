import type { EntityManager } from 'typeorm';
import { paginate, withNodes, type Page, type PageRequest } from '../../platform/db/paging';
import { REGISTERED_PEOPLE, type PersonInRegister } from './access';
import { PersonConsentRecord } from './affected-person.entity';

/** Those who joined the register last come first. One who has just left is dropped. */
export async function pageOfRegister(
  db: EntityManager,
  request: PageRequest,
): Promise<Page<PersonInRegister>> {
  const consents = db
    .createQueryBuilder(PersonConsentRecord, 'consent')
    .where({ purpose: 'STUDY_REGISTER' });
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
