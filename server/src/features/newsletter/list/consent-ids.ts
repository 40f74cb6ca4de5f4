import type { EntityManager } from 'typeorm';

/** She decides in her profile, or by a link in her mailbox. */
export type Reader = { accountId: string } | { email: string };

/** Every yes of hers, given either way. Their ids stand for her in the list of retractions. */
export async function consentIdsOf(db: EntityManager, reader: Reader): Promise<string[]> {
  const { accountId, email } = { accountId: null, email: null, ...reader };
  const given = await db.query<{ id: string }[]>(
    `WITH proved AS (
       SELECT id, email FROM accounts WHERE email_confirmed_at IS NOT NULL AND (id = $1 OR email = $2))
     SELECT id FROM consents WHERE purpose = 'NEWSLETTER' AND granted AND (
       account_id = coalesce($1, (SELECT id FROM proved))
       OR email = coalesce($2, (SELECT email FROM proved)))`,
    [accountId, email],
  );
  return given.map(({ id }) => id);
}
