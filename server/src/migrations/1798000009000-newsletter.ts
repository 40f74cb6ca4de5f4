import { ForwardMigration } from './forward-migration';

export class Newsletter1798000009000 extends ForwardMigration {
  protected readonly sql = `
    ALTER TABLE contact_messages ADD account_id uuid REFERENCES accounts ON DELETE CASCADE;
    CREATE INDEX ON contact_messages (account_id);

    ALTER TABLE outbox ADD mailing_id uuid, ADD unsubscribe_url text;
    CREATE INDEX ON outbox (mailing_id, next_attempt_at);

    CREATE TABLE launch_confirmations (
      name text PRIMARY KEY,
      state text NOT NULL,
      confirmed_at timestamptz(3) NOT NULL
    );

    CREATE TABLE newsletter_subscribers (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      email text NOT NULL UNIQUE,
      language text NOT NULL,
      unsubscribe_token text NOT NULL UNIQUE
    );

    CREATE TABLE newsletter_issues (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      updated_at timestamptz(3) NOT NULL,
      version integer NOT NULL,
      text jsonb NOT NULL,
      translations jsonb NOT NULL,
      sent_at timestamptz(3),
      resume_after uuid,
      recipients integer NOT NULL
    );

    CREATE TABLE newsletter_requests (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      email text NOT NULL,
      token_hash text NOT NULL UNIQUE,
      expires_at timestamptz(3) NOT NULL
    );
    CREATE INDEX ON newsletter_requests (email);
  `;
}
