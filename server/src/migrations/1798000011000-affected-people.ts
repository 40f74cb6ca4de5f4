import { ForwardMigration } from './forward-migration';

/** `lower` alone leaves Cyrillic and accented capitals as they are in a database of locale C. */
const folded = (name: string): string => `
  lower(translate(regexp_replace(${name}, '\\s+', ' ', 'g'),
    'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯÁÀÂÃÇÉÊÍÓÔÕÚ',
    'абвгдеёжзийклмнопрстуфхцчшщъыьэюяáàâãçéêíóôõú'))`;

/**
 * The register's entries become the records, under their ids. A profile's child is taken to be one
 * of them only if the name and the year are both the same. Otherwise it gets a record of its own,
 * and where that resembles another, the member is asked.
 */
export class AffectedPeople1798000011000 extends ForwardMigration {
  protected readonly sql = `
    CREATE TABLE affected_people (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      updated_at timestamptz(3) NOT NULL,
      version integer NOT NULL,
      account_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
      relation text NOT NULL,
      name text,
      birth_year integer NOT NULL,
      country text,
      genetically_confirmed text,
      first_variant text,
      second_variant text,
      variants jsonb NOT NULL,
      in_profile boolean NOT NULL,
      may_be_duplicate boolean NOT NULL,
      merged_ids uuid[] NOT NULL
    );
    CREATE INDEX ON affected_people (account_id);
    CREATE UNIQUE INDEX affected_people_in_profile_idx ON affected_people (account_id)
      WHERE in_profile;

    CREATE TABLE person_consents (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      person_id uuid NOT NULL REFERENCES affected_people ON DELETE CASCADE,
      purpose text NOT NULL
    );
    CREATE UNIQUE INDEX ON person_consents (person_id, purpose);
    CREATE INDEX ON person_consents (purpose, created_at, id);

    CREATE TABLE invited_people (
      invitation_id uuid REFERENCES study_invitations ON DELETE CASCADE,
      person_id uuid REFERENCES affected_people ON DELETE CASCADE,
      PRIMARY KEY (invitation_id, person_id)
    );
    CREATE INDEX ON invited_people (person_id);

    -- An entry that nothing tells from an earlier one may have been sent twice.
    INSERT INTO affected_people
      SELECT id, created_at, updated_at, version, account_id, relation, nickname, birth_year,
        country, genetically_confirmed, first_variant, second_variant, variants, false,
        relation = 'CHILD' AND EXISTS (
          SELECT FROM register_entries earlier
          WHERE earlier.account_id = entry.account_id AND earlier.relation = 'CHILD'
            AND (earlier.created_at, earlier.id) < (entry.created_at, entry.id)
            AND earlier.birth_year = entry.birth_year
            AND coalesce(${folded('earlier.nickname')} = ${folded('entry.nickname')}, true)),
        '{}'
      FROM register_entries entry;

    INSERT INTO person_consents (created_at, person_id, purpose)
      SELECT created_at, id, 'STUDY_REGISTER' FROM register_entries
      UNION ALL
      SELECT updated_at, id, 'STUDY_CONTACT' FROM register_entries WHERE agreed_to_contact;

    UPDATE affected_people SET in_profile = true, name = same.child_name
      FROM (
        SELECT DISTINCT ON (account_id) entry.id, child_name
        FROM register_entries entry JOIN profiles ON profiles.id = account_id
        WHERE relation = 'CHILD' AND birth_year = year_of_birth
          AND ${folded('nickname')} = ${folded('child_name')}
        ORDER BY account_id, entry.created_at, entry.id) AS same
      WHERE affected_people.id = same.id;

    -- The same id each time that a backup is migrated, so that a later deletion finds the child.
    INSERT INTO affected_people (id, created_at, updated_at, version, account_id, relation, name,
        birth_year, variants, in_profile, may_be_duplicate, merged_ids)
      SELECT overlay(overlay(md5('child ' || id) PLACING '4' FROM 13) PLACING '8' FROM 17)::uuid,
        created_at, created_at, 1, id, 'CHILD', child_name, year_of_birth, '[]', true,
        EXISTS (
          SELECT FROM register_entries
          WHERE account_id = profiles.id AND relation = 'CHILD'
            AND (birth_year = year_of_birth OR ${folded('nickname')} = ${folded('child_name')})),
        '{}'
      FROM profiles
      WHERE year_of_birth IS NOT NULL
        AND NOT EXISTS (SELECT FROM affected_people WHERE account_id = profiles.id AND in_profile);

    -- The history is append-only for the site. This fills in a new column, and changes no decision.
    ALTER TABLE consents ADD about_name text, DISABLE TRIGGER append_only;
    UPDATE consents
      SET about_name = coalesce(
        (SELECT text ->> 'title' FROM jsonb_array_elements(texts) AS text
         WHERE text ->> 'language' = consents.language),
        texts -> 0 ->> 'title') || ' (' || organiser || ')'
      FROM studies WHERE studies.id = about AND purpose = 'STUDY_INTRODUCTION';
    ALTER TABLE consents ENABLE TRIGGER append_only;

    -- Whom an invitation was for was not kept, so it is those who meet the study's criteria.
    INSERT INTO invited_people
      SELECT invitation.id, entry.id
      FROM study_invitations invitation
      JOIN studies ON studies.id = study_id
      JOIN register_entries entry USING (account_id)
      WHERE (cardinality(countries) = 0 OR country = ANY(countries))
        AND birth_year BETWEEN coalesce(born_from, birth_year) AND coalesce(born_to, birth_year)
        AND (NOT confirmed_only OR genetically_confirmed = 'YES');

    -- Nobody meets them, they have not changed, and she has withdrawn someone since: her yes has
    -- outlived the child it was for. The invitation stays, for her to answer again.
    WITH outlived AS (
      UPDATE study_invitations invitation SET answer = NULL, answered_at = NULL
      FROM studies, accounts
      WHERE studies.id = study_id AND accounts.id = account_id AND answer = 'INTERESTED'
        AND studies.updated_at <= invitation.created_at
        AND NOT EXISTS (SELECT FROM invited_people WHERE invitation_id = invitation.id)
        AND EXISTS (
          SELECT FROM consents
          WHERE email = accounts.email AND purpose = 'STUDY_REGISTER' AND NOT granted
            AND created_at >= invitation.answered_at)
      RETURNING email, study_id AS about)
    INSERT INTO consents (created_at, email, purpose, about, about_name, granted, wording,
        text_version, language)
      SELECT DISTINCT ON (email, about) now(), email, purpose, about, about_name, false, wording,
        text_version, language
      FROM consents JOIN outlived USING (email, about)
      ORDER BY email, about, position DESC;

    -- An invitation that is now for nobody lasts while anyone of her family is in the register.
    INSERT INTO invited_people
      SELECT invitation.id, entry.id
      FROM study_invitations invitation JOIN register_entries entry USING (account_id)
      WHERE NOT EXISTS (SELECT FROM invited_people WHERE invitation_id = invitation.id);

    -- An invitation's waiting mail was queued just after it. It now goes by its study's id.
    ALTER TABLE study_invitations ADD mail_recalled boolean NOT NULL DEFAULT false;
    UPDATE outbox SET mailing_id = (
        SELECT study_id FROM study_invitations invitation JOIN accounts ON accounts.id = account_id
        WHERE email = recipient AND invitation.created_at <= outbox.created_at
        ORDER BY invitation.created_at DESC LIMIT 1)
      WHERE mailing_id IS NULL AND body ~ '/(en|ru|pt)/invitations';

    DROP TABLE register_entries;
    ALTER TABLE profiles DROP child_name, DROP year_of_birth;
  `;
}
