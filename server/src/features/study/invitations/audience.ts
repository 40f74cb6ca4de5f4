import type { EntityManager } from 'typeorm';
import type { Language } from '../../../shared/languages';
import type { StudyRecord } from './study.entity';

export interface Candidate {
  id: string;
  email: string;
  language: Language;
  emailConfirmed: boolean;
}

/**
 * The families not yet invited in which one person both meets every criterion and has the consent
 * to contact. With `hold`, none of them can withdraw or be erased until the transaction ends.
 */
export function candidatesFor(
  db: EntityManager,
  { id, countries, bornFrom, bornTo, confirmedOnly }: StudyRecord,
  hold = false,
): Promise<Candidate[]> {
  return db.query(
    `SELECT id, email, language, email_confirmed_at IS NOT NULL AS "emailConfirmed"
     FROM accounts
     WHERE id IN (
       SELECT account_id FROM register_entries
       WHERE agreed_to_contact
         AND (cardinality($2::text[]) = 0 OR country = ANY($2))
         AND birth_year BETWEEN coalesce($3, birth_year) AND coalesce($4, birth_year)
         AND (NOT $5 OR genetically_confirmed = 'YES'))
     AND id NOT IN (SELECT account_id FROM study_invitations WHERE study_id = $1)
     ${hold ? 'FOR SHARE' : ''}`,
    [id, countries, bornFrom, bornTo, confirmedOnly],
  );
}

/** Asks twice: while the first query waited for a family's lock, she may have been withdrawing. */
export async function holdRecipients(
  transaction: EntityManager,
  study: StudyRecord,
): Promise<Candidate[]> {
  const held = new Set((await candidatesFor(transaction, study, true)).map(({ id }) => id));
  const candidates = await candidatesFor(transaction, study);
  return candidates.filter(({ id, emailConfirmed }) => emailConfirmed && held.has(id));
}
