import { ForwardMigration } from './forward-migration';

export class MailDelivery1798000017000 extends ForwardMigration {
  protected readonly sql = `
    ALTER TABLE outbox ADD fault text, ADD is_requested boolean NOT NULL DEFAULT false;

    CREATE TABLE mail_lanes (
      name text PRIMARY KEY,
      open_at timestamptz(3) NOT NULL,
      failures integer NOT NULL,
      fault text,
      error text
    );

    CREATE TABLE refused_addresses (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      email text NOT NULL UNIQUE,
      reason text NOT NULL
    );

    CREATE TABLE mailings (id uuid PRIMARY KEY, sent integer NOT NULL);
    -- Nobody counted before, so these keep the figure that they showed.
    INSERT INTO mailings
    SELECT id, recipients - (SELECT count(*) FROM outbox WHERE mailing_id = issue.id)
    FROM newsletter_issues issue WHERE sent_at IS NOT NULL;

    CREATE TABLE newsletter_former_links (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      email text NOT NULL,
      token_hash text NOT NULL UNIQUE
    );
    CREATE INDEX ON newsletter_former_links (email);
  `;
}
