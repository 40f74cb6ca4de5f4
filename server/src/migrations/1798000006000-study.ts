import { ForwardMigration } from './forward-migration';

export class Study1798000006000 extends ForwardMigration {
  protected readonly sql = `
    CREATE TABLE register_families (
      id uuid PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
      left_out boolean NOT NULL,
      in_snapshot boolean NOT NULL
    );

    CREATE TABLE register_entries (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      updated_at timestamptz(3) NOT NULL,
      version integer NOT NULL,
      account_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
      relation text NOT NULL,
      nickname text,
      birth_year integer NOT NULL,
      country text NOT NULL,
      genetically_confirmed text NOT NULL,
      first_variant text,
      second_variant text,
      variants jsonb NOT NULL,
      agreed_to_contact boolean NOT NULL
    );
    CREATE INDEX ON register_entries (account_id);
    CREATE INDEX ON register_entries (created_at, id);

    CREATE TABLE studies (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      updated_at timestamptz(3) NOT NULL,
      version integer NOT NULL,
      organiser text NOT NULL,
      url text,
      texts jsonb NOT NULL,
      countries text[] NOT NULL,
      born_from integer,
      born_to integer,
      confirmed_only boolean NOT NULL,
      sent_at timestamptz(3),
      closed boolean NOT NULL
    );

    CREATE TABLE study_invitations (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      study_id uuid NOT NULL REFERENCES studies ON DELETE CASCADE,
      account_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
      answer text,
      answered_at timestamptz(3)
    );
    CREATE UNIQUE INDEX ON study_invitations (study_id, account_id);
    CREATE INDEX ON study_invitations (account_id);

    CREATE TABLE register_snapshot (
      id integer PRIMARY KEY,
      tried_in text,
      taken_on text,
      exact_families integer NOT NULL,
      counts jsonb
    );

    CREATE TABLE partner_keys (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      name text NOT NULL,
      digest text NOT NULL UNIQUE,
      ending text NOT NULL,
      last_used_at timestamptz(3),
      revoked_at timestamptz(3)
    );
  `;
}
