import { ForwardMigration } from './forward-migration';

export class Curation1798000002000 extends ForwardMigration {
  protected readonly sql = `
    ALTER TABLE gene_variants ADD name_as_published text;

    CREATE TABLE gene_variant_revisions (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      variant_id uuid NOT NULL REFERENCES gene_variants ON DELETE CASCADE,
      version integer NOT NULL,
      author_id uuid REFERENCES accounts ON DELETE SET NULL,
      origin text NOT NULL,
      file_name text,
      changes json NOT NULL
    );
    CREATE INDEX ON gene_variant_revisions (variant_id);

    CREATE TABLE gene_references (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      reference json NOT NULL
    );
  `;
}
