import { ForwardMigration } from './forward-migration';

export class Jobs1798000010000 extends ForwardMigration {
  protected readonly sql = `
    CREATE TABLE jobs (
      name text PRIMARY KEY,
      due_at timestamptz(3) NOT NULL,
      run_id uuid,
      started_at timestamptz(3),
      succeeded_at timestamptz(3),
      failures integer NOT NULL DEFAULT 0,
      error text
    );
  `;
}
