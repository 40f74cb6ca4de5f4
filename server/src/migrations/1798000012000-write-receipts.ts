import { ForwardMigration } from './forward-migration';

export class WriteReceipts1798000012000 extends ForwardMigration {
  protected readonly sql = `
    CREATE TABLE write_receipts (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      key_digest text NOT NULL,
      caller text NOT NULL,
      aliases text[] NOT NULL,
      request_digest text NOT NULL,
      account_id uuid REFERENCES accounts ON DELETE CASCADE,
      by_staff boolean NOT NULL,
      has_written boolean NOT NULL,
      is_finished boolean NOT NULL,
      sealed_answer text,
      mismatches integer NOT NULL,
      UNIQUE (key_digest, caller)
    );
    CREATE INDEX ON write_receipts (account_id);
  `;
}
