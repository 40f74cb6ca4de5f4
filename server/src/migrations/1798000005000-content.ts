import { ForwardMigration } from './forward-migration';

export class Content1798000005000 extends ForwardMigration {
  protected readonly sql = `
    CREATE TABLE content_entries (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      updated_at timestamptz(3) NOT NULL,
      version integer NOT NULL,
      kind text NOT NULL,
      slug text,
      position integer NOT NULL,
      published boolean NOT NULL,
      facts jsonb NOT NULL,
      text jsonb NOT NULL,
      translations jsonb NOT NULL,
      reviews jsonb NOT NULL,
      UNIQUE (kind, slug)
    );

    CREATE TABLE legal_versions (
      slug text NOT NULL,
      number integer NOT NULL,
      published_at timestamptz(3) NOT NULL,
      text jsonb NOT NULL,
      translations jsonb NOT NULL,
      PRIMARY KEY (slug, number)
    );

    INSERT INTO content_entries
    SELECT id, created_at, created_at, 1, 'ARTICLE', NULL, 0, true,
      jsonb_build_object('title', title, 'authors', authors, 'journal', journal,
        'publishedDate', published_date, 'url', url, 'pmid', pmid, 'doi', doi,
        'isFeatured', is_featured),
      jsonb_build_object('summary', summary), translations, '{}'
    FROM research_articles;

    INSERT INTO content_entries
    SELECT id, created_at, created_at, 1, 'CENTER', NULL, 0, true,
      jsonb_build_object('country', country, 'phoneNumber', phone_number, 'website', website,
        'sources', to_jsonb(ARRAY(
          SELECT jsonb_build_object('title', split_part(url, '/', 3), 'url', url)
          FROM unnest(sources) AS url))),
      jsonb_build_object('name', name, 'city', city, 'address', address,
        'description', description),
      translations, '{}'
    FROM ophthalmological_centers;

    DROP TABLE research_articles, ophthalmological_centers;

    ALTER TABLE knowledge_entries ADD reviews jsonb NOT NULL DEFAULT '{}';
  `;
}
