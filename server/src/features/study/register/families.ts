import type { EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../../platform/access/context';
import type { Page } from '../../../platform/db/paging';
import { InputError } from '../../../platform/validation';

export interface Member {
  id: string;
  email: string;
}

/** Holds the caller's account until the transaction ends, so that her changes come one by one. */
export async function lockCaller(transaction: EntityManager, ctx: Context): Promise<Member> {
  const [member] = await transaction.query<Member[]>(
    'SELECT id, email FROM accounts WHERE id = $1 FOR NO KEY UPDATE',
    [requireSession(ctx).accountId],
  );
  if (!member) throw new InputError({ code: 'NOT_FOUND' });
  return member;
}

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
  return {
    nodes,
    pageInfo: page.pageInfo,
    get totalCount() {
      return page.totalCount;
    },
  };
}
