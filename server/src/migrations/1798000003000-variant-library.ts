import { ForwardMigration } from './forward-migration';

export class VariantLibrary1798000003000 extends ForwardMigration {
  protected readonly sql = String.raw`
    -- Along the gene rather than by spelling: c.-6, c.80, c.339, c.*6, then names with no position.
    CREATE FUNCTION variant_position(cdna text) RETURNS integer
      LANGUAGE sql IMMUTABLE PARALLEL SAFE
      RETURN coalesce(
        CAST(substring(cdna FROM '^c\.\(?(-?[0-9]{1,8})') AS integer),
        CAST(substring(cdna FROM '^c\.\(?\*([0-9]{1,8})') AS integer) + 100000000,
        999999999);

    -- The first residue of the protein name, or else the codon. Null outside the coding sequence.
    CREATE FUNCTION variant_residue(cdna text, protein text) RETURNS integer
      LANGUAGE sql IMMUTABLE PARALLEL SAFE
      RETURN coalesce(
        CAST(substring(protein FROM '[A-Za-z*]([0-9]{1,6})') AS integer),
        (CAST(substring(cdna FROM '^c\.([0-9]{1,8})[_A-Za-z]') AS integer) + 2) / 3);

    CREATE INDEX gene_variants_by_cdna ON gene_variants (lower(cdna_change));
    CREATE INDEX gene_variants_by_protein ON gene_variants (lower(protein_change));
    CREATE INDEX gene_variants_by_rs_id ON gene_variants (lower(rs_id));
    CREATE INDEX gene_variants_by_position ON gene_variants (variant_position(cdna_change));
    CREATE INDEX gene_variants_by_residue
      ON gene_variants (variant_residue(cdna_change, protein_change));

    CREATE TABLE gene_variant_withdrawals (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL
    );
    CREATE INDEX ON gene_variant_withdrawals (created_at, id);

    -- Edits are dated by the application's clock. Should the database's be behind it, a withdrawal
    -- must still not seem older than the edits before it.
    CREATE FUNCTION track_variant_withdrawal() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      IF NEW.published THEN
        DELETE FROM gene_variant_withdrawals WHERE id = NEW.id;
      ELSE
        INSERT INTO gene_variant_withdrawals (id, created_at)
        VALUES (OLD.id, greatest(clock_timestamp(), OLD.updated_at, NEW.updated_at,
          (SELECT max(updated_at) FROM gene_variants WHERE published)))
        ON CONFLICT (id) DO UPDATE SET created_at = excluded.created_at;
      END IF;
      RETURN NULL;
    END $$;

    -- Nothing that happens to a draft fires these.
    CREATE TRIGGER published_added AFTER INSERT ON gene_variants FOR EACH ROW
      WHEN (NEW.published) EXECUTE FUNCTION track_variant_withdrawal();
    CREATE TRIGGER published_changed AFTER UPDATE ON gene_variants FOR EACH ROW
      WHEN (OLD.published <> NEW.published) EXECUTE FUNCTION track_variant_withdrawal();
    CREATE TRIGGER published_deleted AFTER DELETE ON gene_variants FOR EACH ROW
      WHEN (OLD.published) EXECUTE FUNCTION track_variant_withdrawal();
  `;
}
