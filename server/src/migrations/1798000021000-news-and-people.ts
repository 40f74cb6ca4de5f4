import { ForwardMigration } from './forward-migration';

/** An issue was plain text, and a post is Markdown: what would now be markup is escaped. */
const asPost = (words: string): string => String.raw`jsonb_build_object(
  'title', ${words} ->> 'subject',
  'body', regexp_replace(
    regexp_replace(${words} ->> 'body', '([\\\x60*\[<|])', '\\\1', 'g'), '^([#>])', '\\\1', 'gn'))`;

export class NewsAndPeople1798000021000 extends ForwardMigration {
  protected readonly sql = `
    ALTER TABLE user_roles ADD translates_into text;

    -- What was deleted before there was a bin gets its whole 30 days from now.
    ALTER TABLE revisions ADD binned_at timestamptz(3);
    UPDATE revisions SET binned_at = now() WHERE action = 'DELETE';

    ALTER TABLE resources ADD released_at timestamptz(3);
    UPDATE resources SET released_at = created_at WHERE published;

    ALTER TABLE content_entries ADD released_at timestamptz(3);
    UPDATE content_entries entry SET released_at = created_at
    WHERE published
       OR id IN (SELECT entry_id FROM starter_entries)
       OR EXISTS (SELECT FROM revisions WHERE record_id = entry.id AND data ->> 'published' = 'true');

    -- Every issue becomes a post, and none is published.
    INSERT INTO content_entries (id, created_at, updated_at, version, kind, slug, former_slugs, position,
      published, released_at, facts, reviews, original_language, text, translations)
    SELECT id, created_at, updated_at, version, 'NEWS', 'newsletter-' || row_number() OVER in_order, '{}',
      row_number() OVER in_order, false, sent_at,
      '{"membersOnly": false, "startsAt": null, "endsAt": null}', '{}', original_language,
      ${asPost('text')} || '{"place": null}',
      (SELECT coalesce(jsonb_object_agg(key, jsonb_build_object(
         'text', ${asPost("value -> 'text'")} || '{"place": null}',
         'madeFrom', jsonb_strip_nulls(${asPost("value -> 'madeFrom'")}))), '{}')
       FROM jsonb_each(translations))
    FROM newsletter_issues WINDOW in_order AS (ORDER BY created_at, id);

    INSERT INTO revisions (created_at, record_type, record_id, action, data)
    SELECT updated_at, 'CONTENT_ENTRY', id, 'EARLIER',
      json_build_object('kind', kind, 'slug', slug, 'formerSlugs', former_slugs,
        'position', position, 'published', published, 'version', version, 'facts', facts,
        'originalLanguage', original_language, 'text', text, 'translations', translations,
        'reviews', reviews, 'chatLogId', chat_log_id, 'releasedAt', released_at)
    FROM content_entries WHERE kind = 'NEWS';

    DELETE FROM newsletter_issues WHERE sent_at IS NULL;
    ALTER TABLE newsletter_issues
      DROP created_at, DROP updated_at, DROP version, DROP original_language, DROP text,
      DROP translations, ALTER sent_at SET NOT NULL, ALTER id DROP DEFAULT;
    CREATE INDEX ON newsletter_subscribers (created_at, id);

    CREATE TABLE upload_uses (
      upload_id uuid NOT NULL REFERENCES uploads ON DELETE CASCADE,
      record_id uuid NOT NULL,
      ended_at timestamptz(3),
      PRIMARY KEY (upload_id, record_id)
    );
    CREATE INDEX ON upload_uses (record_id);
    INSERT INTO upload_uses SELECT upload_id, id FROM resources WHERE upload_id IS NOT NULL;

    CREATE TABLE invitees (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      email text UNIQUE,
      name text,
      language text,
      prefill jsonb NOT NULL,
      token_hashes text[] NOT NULL,
      reminded_at timestamptz(3),
      account_id uuid REFERENCES accounts ON DELETE CASCADE
    );
    CREATE INDEX ON invitees (created_at, id);
    CREATE INDEX ON invitees (account_id);

    CREATE TABLE member_visits (
      account_id uuid PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
      last_seen_at timestamptz(3) NOT NULL,
      new_since timestamptz(3) NOT NULL
    );
  `;
}
