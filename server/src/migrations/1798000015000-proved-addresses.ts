import { domainToUnicode } from 'node:url';
import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration';

/** Every stored address whose domain may have another spelling. */
const INTERNATIONAL = `
  SELECT email FROM (
    SELECT email FROM accounts UNION SELECT email FROM consents
    UNION SELECT email FROM contact_messages UNION SELECT email FROM newsletter_requests
    UNION SELECT email FROM newsletter_subscribers UNION SELECT recipient FROM outbox) stored
  WHERE email ~ '@.*(xn--|[^ -~])'`;

function inUnicode(email: string): string {
  const [name, domain = ''] = email.split('@');
  return `${name}@${domainToUnicode(domain) || domain}`;
}

export class ProvedAddresses1798000015000 extends ForwardMigration {
  protected readonly sql = `
    CREATE TABLE pending_sign_ups (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      token_hash text NOT NULL UNIQUE,
      email text NOT NULL,
      password_hash text NOT NULL,
      form jsonb NOT NULL,
      knows_password boolean NOT NULL,
      code_hash text,
      code_expires_at timestamptz(3) NOT NULL,
      attempts integer NOT NULL
    );

    ALTER TABLE accounts DROP email_verified, DROP CONSTRAINT accounts_email_key,
      ADD superseded boolean NOT NULL DEFAULT false, ADD pending_email text;

    ALTER TABLE outbox ADD account_id uuid REFERENCES accounts ON DELETE CASCADE;
    CREATE INDEX ON outbox (account_id);

    -- A decision belongs to the account that made it. One about the newsletter may have come from
    -- the mailbox instead, and stays with the address unless it was surely the profile's box: it
    -- came with the sign-up form, or it is a standing yes that put nobody on the list.
    ALTER TABLE consents DISABLE TRIGGER append_only;
    ALTER TABLE consents ALTER email DROP NOT NULL,
      ADD account_id uuid REFERENCES accounts ON DELETE CASCADE;
    CREATE INDEX ON consents (account_id);
    UPDATE consents SET account_id = accounts.id, email = NULL FROM accounts
    WHERE accounts.email = consents.email AND (
      purpose <> 'NEWSLETTER'
      OR granted AND EXISTS (
        SELECT FROM consents form
        WHERE form.email = consents.email AND form.purpose = 'DISCLAIMER'
          AND form.position = consents.position - 1
          AND consents.created_at - form.created_at < interval '1 second')
      OR granted AND consents.email NOT IN (SELECT email FROM newsletter_subscribers)
        AND position = (SELECT max(position) FROM consents later
                        WHERE later.email = consents.email AND later.purpose = 'NEWSLETTER'));

    UPDATE consents SET email = mailbox FROM spellings WHERE email = stored;
    ALTER TABLE consents ENABLE TRIGGER append_only;
    UPDATE contact_messages SET email = mailbox FROM spellings WHERE email = stored;
    UPDATE newsletter_requests SET email = mailbox FROM spellings WHERE email = stored;
    UPDATE outbox SET recipient = mailbox FROM spellings WHERE recipient = stored;

    DELETE FROM newsletter_subscribers WHERE id IN (
      SELECT id FROM (
        SELECT id, row_number() OVER (PARTITION BY mailbox ORDER BY created_at, id) AS place
        FROM newsletter_subscribers JOIN spellings ON email = stored) readers
      WHERE place > 1);
    UPDATE newsletter_subscribers SET email = mailbox FROM spellings WHERE email = stored;

    -- Of two accounts with one mailbox, one holds it. The other keeps its spelling, and opens by it.
    UPDATE accounts SET superseded = true, email_confirmed_at = NULL WHERE id IN (
      SELECT id FROM (
        SELECT id, row_number() OVER (
          PARTITION BY mailbox ORDER BY email_confirmed_at IS NULL, email <> mailbox, created_at, id
        ) AS place
        FROM accounts JOIN spellings ON email = stored) holders
      WHERE place > 1);
    UPDATE accounts SET email = mailbox FROM spellings WHERE email = stored AND NOT superseded;
    DELETE FROM one_time_secrets WHERE purpose IN ('PASSWORD_RESET', 'EMAIL_CODE')
      AND account_id IN (SELECT id FROM accounts WHERE superseded);
    CREATE INDEX ON accounts (email);
    CREATE UNIQUE INDEX accounts_holder_idx ON accounts (email) WHERE NOT superseded;

    DROP TABLE spellings;
  `;

  /** SQL cannot read punycode, so it is handed a table of spellings. */
  override async up(runner: QueryRunner): Promise<void> {
    const rows = await runner.manager.query<{ email: string }[]>(INTERNATIONAL);
    const stored = rows.map(({ email }) => email);
    await runner.query('CREATE TEMPORARY TABLE spellings (stored text, mailbox text)');
    await runner.query('INSERT INTO spellings SELECT * FROM unnest($1::text[], $2::text[])', [
      stored,
      stored.map(inUnicode),
    ]);
    await super.up(runner);
  }
}
