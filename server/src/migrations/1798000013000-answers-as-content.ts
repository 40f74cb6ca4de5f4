import { ForwardMigration } from './forward-migration';

export class AnswersAsContent1798000013000 extends ForwardMigration {
  protected readonly sql = `
    UPDATE content_entries SET slug = id::text WHERE slug IS NULL;
    ALTER TABLE content_entries
      ALTER slug SET NOT NULL,
      ADD former_slugs text[] NOT NULL DEFAULT '{}',
      ADD chat_log_id uuid REFERENCES chat_logs ON DELETE SET NULL;
    CREATE INDEX ON content_entries (chat_log_id);

    -- An answer had no original: it is the English, or else the first language that it has.
    WITH texts AS (
      SELECT id, key AS language,
        '{"phrasings": [], "keywords": []}'::jsonb || value
          || jsonb_build_object('answer', NULLIF(value ->> 'answer', '')) AS words
      FROM knowledge_entries, jsonb_each(text)
    ), originals AS (
      SELECT DISTINCT ON (id) * FROM texts
      ORDER BY id, array_position(ARRAY['en', 'ru', 'pt'], language)
    )
    INSERT INTO content_entries (id, created_at, updated_at, version, kind, slug, position,
      published, facts, original_language, text, translations, reviews, chat_log_id)
    SELECT id, created_at, updated_at, version, 'ANSWER', slug,
      -- The starter's were dated backwards, to keep their order. Hers have ids for slugs, and follow.
      row_number() OVER (ORDER BY
        CASE WHEN slug ~ '^[0-9a-f-]{36}$' THEN created_at END NULLS FIRST, created_at DESC, id),
      published, jsonb_build_object('sources', sources, 'related', related),
      originals.language, originals.words,
      COALESCE((
        SELECT jsonb_object_agg(texts.language, jsonb_build_object(
          'text', texts.words, 'madeFrom', originals.words - 'phrasings' - 'keywords'))
        FROM texts WHERE texts.id = originals.id AND texts.language <> originals.language), '{}'),
      reviews, chat_log_id
    FROM knowledge_entries JOIN originals USING (id);

    DROP TABLE knowledge_entries;
    ALTER TABLE content_entries ALTER former_slugs DROP DEFAULT;
  `;
}
