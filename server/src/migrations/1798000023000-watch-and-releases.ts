import { ForwardMigration } from './forward-migration';

const STORED = `id uuid PRIMARY KEY DEFAULT gen_random_uuid(), created_at timestamptz(3) NOT NULL`;

export class WatchAndReleases1798000023000 extends ForwardMigration {
  protected readonly sql = `
    CREATE TABLE watch_sources (
      name text PRIMARY KEY, is_weekly boolean NOT NULL, is_requested boolean NOT NULL,
      running_until timestamptz(3), tried_at timestamptz(3), succeeded_at timestamptz(3),
      seen integer NOT NULL, has_failed boolean NOT NULL, remarks jsonb NOT NULL);

    CREATE TABLE watch_proposals (
      ${STORED}, source text NOT NULL, kind text NOT NULL, subject text NOT NULL,
      difference text NOT NULL, is_settled boolean NOT NULL, title text NOT NULL,
      category text, rank text NOT NULL, data jsonb NOT NULL);
    CREATE UNIQUE INDEX ON watch_proposals (source, subject, kind, difference);

    CREATE TABLE class_changes (
      ${STORED}, position serial, variant_id uuid NOT NULL, cdna_change text NOT NULL,
      previous text, pathogenicity text NOT NULL, source_type text NOT NULL,
      source_reference text, classified_as_of text, is_told boolean NOT NULL);
    CREATE INDEX ON class_changes (cdna_change, position);
    CREATE INDEX gene_variants_by_name ON gene_variants (cdna_change);

    CREATE TABLE variant_followers (
      account_id uuid PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
      created_at timestamptz(3) NOT NULL, after_position integer NOT NULL);

    CREATE TABLE variant_releases (
      ${STORED}, name text NOT NULL, variant_count integer NOT NULL, licence text NOT NULL,
      checksums jsonb NOT NULL, files jsonb);
    CREATE UNIQUE INDEX ON variant_releases (name);
  `;
}
