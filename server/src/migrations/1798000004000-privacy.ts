import { ForwardMigration } from './forward-migration';

export class Privacy1798000004000 extends ForwardMigration {
  protected readonly sql = `
    CREATE TABLE audit_entries (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      action text NOT NULL,
      actor_id uuid REFERENCES accounts ON DELETE SET NULL,
      subject_id uuid REFERENCES accounts ON DELETE SET NULL,
      by_command boolean NOT NULL,
      detail text,
      times integer NOT NULL
    );
    CREATE INDEX ON audit_entries (created_at, id);
    CREATE INDEX ON audit_entries (actor_id, created_at);
    CREATE INDEX ON audit_entries (subject_id);

    CREATE TABLE consents (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      position serial NOT NULL,
      email text NOT NULL,
      purpose text NOT NULL,
      about uuid,
      granted boolean NOT NULL,
      wording text NOT NULL,
      text_version text NOT NULL,
      language text NOT NULL
    );
    CREATE INDEX ON consents (email);

    -- Deleting stays possible, for an erasure.
    CREATE FUNCTION refuse_update() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
    END $$;
    CREATE TRIGGER append_only BEFORE UPDATE ON consents
      FOR EACH STATEMENT EXECUTE FUNCTION refuse_update();
  `;
}
