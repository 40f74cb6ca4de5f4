import { ForwardMigration } from './forward-migration';

export class Revisions1798000013200 extends ForwardMigration {
  protected readonly sql = `
    CREATE TABLE revisions (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      position serial,
      record_type text NOT NULL,
      record_id uuid NOT NULL,
      author_id uuid REFERENCES accounts ON DELETE SET NULL,
      action text NOT NULL,
      data json NOT NULL
    );
    CREATE INDEX ON revisions (record_id);

    INSERT INTO revisions (id, created_at, record_type, record_id, author_id, action, data)
    SELECT id, created_at, 'GENE_VARIANT', variant_id, author_id, origin,
      json_build_object('version', version, 'fileName', file_name, 'changes', changes)
    FROM gene_variant_revisions ORDER BY version, created_at;
    DROP TABLE gene_variant_revisions;

    -- So that the first edit after the upgrade can be undone too.
    INSERT INTO revisions (created_at, record_type, record_id, action, data)
    SELECT updated_at, 'CONTENT_ENTRY', id, 'EARLIER',
      json_build_object('kind', kind, 'slug', slug, 'formerSlugs', former_slugs,
        'position', position, 'published', published, 'version', version, 'facts', facts,
        'originalLanguage', original_language, 'text', text, 'translations', translations,
        'reviews', reviews, 'chatLogId', chat_log_id)
    FROM content_entries;
  `;
}
