import { ForwardMigration } from './forward-migration';

export class VariantCuration1798000019000 extends ForwardMigration {
  protected readonly sql = `
    -- These dates were those of a snapshot or of a VCF file, and not of an evaluation.
    ALTER TABLE gene_variants ADD class_seen_on text;
    UPDATE gene_variants variant SET class_seen_on = classified_as_of
    WHERE EXISTS (
      SELECT FROM revisions, json_array_elements(data -> 'changes') change
      WHERE record_id = variant.id
        AND change ->> 'field' = 'classifiedAsOf' AND change ->> 'after' = classified_as_of
        AND (action = 'STARTER'
          OR action IN ('IMPORT', 'COMMAND') AND source_type = 'ClinVar'
            AND (data ->> 'fileName' ~* '[.]vcf' OR source_description IS NULL)));

    ALTER TABLE gene_references ALTER reference DROP NOT NULL, ADD position serial;

    CREATE TABLE gene_variant_offers (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      variant_id uuid NOT NULL REFERENCES gene_variants ON DELETE CASCADE,
      subject text NOT NULL
    );
    CREATE INDEX ON gene_variant_offers (variant_id);
  `;
}
