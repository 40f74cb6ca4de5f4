import { ForwardMigration } from './forward-migration';

export class SearchIndexes1798000024000 extends ForwardMigration {
  protected readonly sql = `
    -- As concat_ws, which an index may not use, since for other types it depends on settings.
    CREATE FUNCTION searched_words(VARIADIC text[]) RETURNS text
      LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN fold_for_search(array_to_string($1, ' '));

    DO $$ BEGIN
      CREATE EXTENSION IF NOT EXISTS pg_trgm;
      CREATE INDEX gene_variants_by_words ON gene_variants USING gin (searched_words(VARIADIC
        ARRAY[cdna_change, protein_change, genomic_position, rs_id, source_type, source_reference,
          domain_affected] || tags) gin_trgm_ops);
      CREATE INDEX accounts_by_words ON accounts USING gin (searched_words(email) gin_trgm_ops);
      CREATE INDEX profiles_by_words ON profiles
        USING gin (searched_words(forename, surname, organization, city) gin_trgm_ops);
      CREATE INDEX chat_logs_by_words ON chat_logs USING gin (search_text gin_trgm_ops);
    -- Where a host does not offer the extension, searches find the same, and read every row.
    EXCEPTION WHEN insufficient_privilege OR feature_not_supported OR undefined_file OR undefined_object THEN NULL;
    END $$;
  `;
}
