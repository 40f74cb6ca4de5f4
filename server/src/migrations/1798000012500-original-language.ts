import { ForwardMigration } from './forward-migration';

const TABLES = ['content_entries', 'legal_versions', 'newsletter_issues'];

export class OriginalLanguage1798000012500 extends ForwardMigration {
  protected readonly sql = TABLES.map(
    (table) => `
      ALTER TABLE ${table} ADD original_language text NOT NULL DEFAULT 'en';
      ALTER TABLE ${table} ALTER original_language DROP DEFAULT;`,
  ).join('');
}
