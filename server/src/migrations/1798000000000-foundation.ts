import { ForwardMigration } from './forward-migration';

export class Foundation1798000000000 extends ForwardMigration {
  protected readonly sql = String.raw`
    -- Lower case without accents: "Visão" and "ребёнок" become "visao" and "ребенок".
    CREATE FUNCTION fold_for_search(text) RETURNS text
      LANGUAGE sql IMMUTABLE PARALLEL SAFE
      RETURN regexp_replace(normalize(lower($1 COLLATE "und-x-icu"), NFD), '[\u0300-\u036f]', '', 'g')
        COLLATE "C";

    CREATE TABLE starter_sets (
      name text PRIMARY KEY,
      loaded_at timestamptz(3) NOT NULL
    );

    -- The layout that rate-limiter-flexible expects.
    CREATE TABLE rate_limits (
      key varchar(255) PRIMARY KEY,
      points integer NOT NULL DEFAULT 0,
      expire bigint
    );

    CREATE TABLE outbox (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      recipient text NOT NULL,
      subject text NOT NULL,
      body text NOT NULL,
      attempts integer NOT NULL,
      next_attempt_at timestamptz(3),
      expires_at timestamptz(3) NOT NULL,
      last_error text
    );
    CREATE INDEX ON outbox (next_attempt_at);

    CREATE TABLE accounts (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      email text NOT NULL UNIQUE,
      password_hash text NOT NULL,
      language text NOT NULL,
      email_verified boolean NOT NULL,
      email_confirmed_at timestamptz(3)
    );
    CREATE INDEX ON accounts (created_at, id);

    CREATE TABLE profiles (
      id uuid PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
      created_at timestamptz(3) NOT NULL,
      user_type text NOT NULL,
      title text NOT NULL,
      forename text NOT NULL,
      surname text NOT NULL,
      child_name text,
      year_of_birth integer,
      organization text,
      country text NOT NULL,
      city text NOT NULL,
      phone_number text,
      phone_country_code text NOT NULL,
      receive_newsletter boolean NOT NULL,
      agreed_to_terms boolean NOT NULL,
      agreed_to_disclaimer boolean NOT NULL
    );

    CREATE TABLE user_roles (
      user_id uuid PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
      role text NOT NULL
    );

    CREATE TABLE sessions (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      account_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
      token_hash text NOT NULL UNIQUE,
      remembered boolean NOT NULL,
      second_factor_verified boolean NOT NULL,
      device text,
      last_seen_at timestamptz(3) NOT NULL,
      expires_at timestamptz(3) NOT NULL
    );
    CREATE INDEX ON sessions (account_id);

    CREATE TABLE one_time_secrets (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      purpose text NOT NULL,
      account_id uuid REFERENCES accounts ON DELETE CASCADE,
      secret_hash text NOT NULL,
      attempts integer NOT NULL,
      expires_at timestamptz(3)
    );
    CREATE INDEX ON one_time_secrets (account_id);
    CREATE INDEX ON one_time_secrets (secret_hash);

    CREATE TABLE second_factors (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      account_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
      kind text NOT NULL,
      name text NOT NULL,
      verified boolean NOT NULL,
      key text,
      credential_id text UNIQUE,
      transports text[] NOT NULL,
      counter double precision NOT NULL,
      last_used_at timestamptz(3)
    );
    CREATE INDEX ON second_factors (account_id);

    CREATE TABLE gene_variants (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      updated_at timestamptz(3) NOT NULL,
      version integer NOT NULL,
      source_type text NOT NULL,
      source_reference text,
      source_description text,
      mutation_type text NOT NULL,
      genomic_position text,
      transcript_reference text NOT NULL,
      cdna_change text NOT NULL,
      protein_change text,
      rs_id text,
      wild_type_sequence text,
      mutant_sequence text,
      exon_number integer,
      domain_affected text,
      pathogenicity text NOT NULL,
      clinical_significance text,
      classified_as_of text,
      allele_frequency double precision,
      number_of_patients integer NOT NULL,
      tags text[] NOT NULL,
      notes text,
      published boolean NOT NULL
    );
    CREATE INDEX ON gene_variants (created_at, id);
    CREATE INDEX ON gene_variants (updated_at, id);

    CREATE TABLE research_articles (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      title text NOT NULL,
      authors text NOT NULL,
      journal text,
      published_date text NOT NULL,
      summary text NOT NULL,
      url text,
      pmid text,
      doi text,
      is_featured boolean NOT NULL,
      translations jsonb NOT NULL
    );

    CREATE TABLE ophthalmological_centers (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      name text NOT NULL,
      city text NOT NULL,
      country text NOT NULL,
      address text,
      phone_number text,
      website text,
      description text,
      sources text[] NOT NULL,
      translations jsonb NOT NULL
    );

    CREATE TABLE uploads (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      name text NOT NULL,
      media_type text,
      size integer
    );

    CREATE TABLE resources (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      updated_at timestamptz(3) NOT NULL,
      version integer NOT NULL,
      title text NOT NULL,
      description text NOT NULL,
      category text NOT NULL,
      language text,
      tags text[],
      external_url text,
      upload_id uuid UNIQUE REFERENCES uploads,
      published boolean NOT NULL,
      translations jsonb NOT NULL
    );
    CREATE INDEX ON resources (created_at, id);

    CREATE TABLE contact_messages (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      name text NOT NULL,
      email text NOT NULL,
      topic text NOT NULL,
      message text NOT NULL,
      language text NOT NULL
    );
    CREATE INDEX ON contact_messages (created_at, id);
  `;
}
