import type { EntityManager } from 'typeorm';
import type { Language } from '../../../shared/languages';
import { REGISTERED_PEOPLE } from '../../affected-people';
import { LATEST_ACUITY } from '../../diary';
import type { StudyRecord } from './study.entity';
import type { Study, StudyAudience } from './study.types';

export interface Candidate {
  id: string;
  email: string;
  language: Language;
  emailConfirmed: boolean;
}

/** Of a registered person and a `study`: they meet every criterion, and may be invited. */
const matches = (year: number): string => `
  agreed_to_contact
  AND (cardinality(study.countries) = 0 OR country = ANY(study.countries))
  AND birth_year BETWEEN coalesce(study.born_from, birth_year) AND coalesce(study.born_to, birth_year)
  AND (NOT study.confirmed_only OR genetically_confirmed = 'YES')
  AND ${year} - birth_year BETWEEN coalesce(study.age_from, 0) AND coalesce(study.age_to, ${year})
  AND (coalesce(study.acuity_from, study.acuity_to) IS NULL OR (agreed_to_acuity
    -- Without its upper bound, or two ranges that meet would show who is exactly on the line.
    AND ${LATEST_ACUITY}::numeric <@ numrange(study.acuity_from::numeric, study.acuity_to::numeric)))`;

/** Of an `account` not yet invited to a `study`: someone in her family matches. */
const isCandidate = (year: number): string => `
  EXISTS (SELECT FROM ${REGISTERED_PEOPLE} person WHERE account_id = account.id AND ${matches(year)})
  AND NOT EXISTS (SELECT FROM study_invitations WHERE study_id = study.id AND account_id = account.id)`;

/** With `hold`, none of them can withdraw or be erased until the transaction ends. */
function candidatesFor(
  db: EntityManager,
  { id }: StudyRecord,
  year: number,
  hold = false,
): Promise<Candidate[]> {
  return db.query(
    `SELECT account.id, email, language, email_confirmed_at IS NOT NULL AS "emailConfirmed"
     FROM accounts account, studies study
     WHERE study.id = $1 AND ${isCandidate(year)}
     ${hold ? 'FOR SHARE OF account' : ''}`,
    [id],
  );
}

function currentLanguagesOf({ originalLanguage, translations }: Study): string[] {
  const current = translations.filter(({ status }) => status === 'CURRENT');
  return [originalLanguage, ...current.map(({ language }) => language)];
}

/** In the order of the studies, and in one query for a whole page of them. */
export function audiencesOf(
  db: EntityManager,
  studies: readonly Study[],
  year: number,
): Promise<StudyAudience[]> {
  return db.query(
    `SELECT candidates.*, answers.*, (SELECT count(*)::int FROM diary_shares WHERE study_id = study.id) AS diaries
     FROM unnest($1::uuid[], $2::jsonb[]) WITH ORDINALITY AS asked (id, languages, position)
     LEFT JOIN studies study USING (id),
     LATERAL (
       SELECT count(email_confirmed_at)::int AS "toInvite",
         count(email_confirmed_at) FILTER (WHERE NOT languages ? language)::int AS "withoutTranslation",
         (count(*) - count(email_confirmed_at))::int AS unconfirmed
       FROM accounts account WHERE ${isCandidate(year)}) AS candidates,
     LATERAL (
       SELECT count(*)::int AS invited,
         count(*) FILTER (WHERE answer = 'INTERESTED')::int AS interested,
         count(*) FILTER (WHERE answer = 'DECLINED')::int AS declined
       FROM study_invitations WHERE study_id = study.id) AS answers
     ORDER BY position`,
    [
      studies.map(({ id }) => id),
      studies.map((study) => JSON.stringify(currentLanguagesOf(study))),
    ],
  );
}

/** Notes whom these members' invitations are for. Kept, as the criteria can be edited later. */
export async function noteInvitedPeople(
  transaction: EntityManager,
  accountIds: string[],
  year: number,
): Promise<void> {
  await transaction.query(
    `INSERT INTO invited_people (invitation_id, person_id)
     SELECT invitation.id, person.id
     FROM study_invitations invitation
     JOIN studies study ON study.id = study_id
     JOIN ${REGISTERED_PEOPLE} person USING (account_id)
     WHERE account_id = ANY($1) AND ${matches(year)}
     ON CONFLICT DO NOTHING`,
    [accountIds],
  );
}

/** Asks twice: while the first query waited for a family's lock, she may have been withdrawing. */
export async function holdRecipients(
  transaction: EntityManager,
  study: StudyRecord,
  year: number,
): Promise<Candidate[]> {
  const held = new Set((await candidatesFor(transaction, study, year, true)).map(({ id }) => id));
  const candidates = await candidatesFor(transaction, study, year);
  return candidates.filter(({ id, emailConfirmed }) => emailConfirmed && held.has(id));
}
