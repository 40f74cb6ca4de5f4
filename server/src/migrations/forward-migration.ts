import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Plain SQL that PostgreSQL 15 runs. The way back is a backup. */
export abstract class ForwardMigration implements MigrationInterface {
  protected abstract readonly sql: string;

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(this.sql);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Migrations only go forward. Restore a backup instead.'));
  }
}
