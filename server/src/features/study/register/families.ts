import type { EntityManager } from 'typeorm';
import { withNodes, type Page } from '../../../platform/db/paging';
import type { Member } from '../../accounts';

export interface Family extends Member {
  name: string | null;
  language: string;
  emailConfirmed: boolean;
  leftOut: boolean;
}

/** Gives each row the member that it belongs to. A row whose member has just gone is dropped. */
export async function pageWithFamilies<Row extends { accountId: string }>(
  db: EntityManager,
  page: Page<Row>,
): Promise<Page<Row & { family: Family }>> {
  const families = await db.query<Family[]>(
    `SELECT id, email, language, forename || ' ' || surname AS name,
            email_confirmed_at IS NOT NULL AS "emailConfirmed", left_out AS "leftOut"
     FROM accounts JOIN register_families USING (id) LEFT JOIN profiles USING (id)
     WHERE id = ANY($1)`,
    [page.nodes.map(({ accountId }) => accountId)],
  );
  const nodes = page.nodes.flatMap((row) => {
    const family = families.find(({ id }) => id === row.accountId);
    return family ? [{ ...row, family }] : [];
  });
  return withNodes(page, nodes);
}
