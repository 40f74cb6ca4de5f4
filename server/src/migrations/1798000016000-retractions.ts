import { ForwardMigration } from './forward-migration';

export class Retractions1798000016000 extends ForwardMigration {
  protected readonly sql = `
    CREATE TABLE retractions (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      kind text NOT NULL,
      subject uuid NOT NULL,
      reinstated boolean NOT NULL,
      awaits_rewrite boolean NOT NULL
    );
    CREATE INDEX ON retractions (subject);

    -- It names nobody. It has the files rewritten once, for the erasures that were made before.
    INSERT INTO retractions (created_at, kind, subject, reinstated, awaits_rewrite)
    SELECT now(), 'ACCOUNT', gen_random_uuid(), false, true
    WHERE EXISTS (SELECT FROM audit_entries WHERE action IN ('ACCOUNT_ERASED', 'CHATS_DELETED'));

    ALTER TABLE uploads ADD may_have_metadata boolean NOT NULL DEFAULT false;
    UPDATE uploads SET may_have_metadata = true WHERE media_type ~ '^(image|video)/';

    ALTER TABLE second_factors ADD begun_in_session uuid;
  `;
}
