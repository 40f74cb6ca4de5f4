import { DataSource, DefaultNamingStrategy, MigrationExecutor } from 'typeorm';
import type { EntityManager, MigrationInterface } from 'typeorm';
import { snakeCase } from 'typeorm/util/StringUtils';
import { SECOND } from '../clock';
import { OperatorError } from '../config/operator-error';
import type { DatabaseDriver } from './driver';

export type EntityClass = new () => object;
export type MigrationClass = new () => MigrationInterface;

/** Names things as PostgreSQL does by itself, so that migrations can be plain, short SQL. */
class PostgresNaming extends DefaultNamingStrategy {
  override columnName(property: string, custom: string | undefined): string {
    return custom ?? snakeCase(property);
  }

  override foreignKeyName(table: string | { name: string }, columns: string[]): string {
    return nameOf(table, columns, 'fkey');
  }

  override indexName(table: string | { name: string }, columns: string[]): string {
    return nameOf(table, columns, 'idx');
  }

  override uniqueConstraintName(table: string | { name: string }, columns: string[]): string {
    return nameOf(table, columns, 'key');
  }
}

function nameOf(table: string | { name: string }, columns: string[], suffix: string): string {
  return [typeof table === 'string' ? table : table.name, ...columns, suffix].join('_');
}

/** Until this transaction ends, others that ask for the same name wait, on every instance. */
export async function takeTurn(transaction: EntityManager, name: string): Promise<void> {
  await transaction.query('SELECT pg_advisory_xact_lock(hashtext($1))', [name]);
}

/** Connects, and applies the pending migrations in one transaction. */
export async function connectAndMigrate(
  driver: DatabaseDriver,
  entities: EntityClass[],
  migrations: MigrationClass[],
): Promise<DataSource> {
  const dataSource = await new DataSource({
    type: 'postgres',
    ...driver.connection,
    entities,
    migrations,
    namingStrategy: new PostgresNaming(),
    installExtensions: false,
    uuidExtension: 'pgcrypto', // Selects the built-in gen_random_uuid().
    connectTimeoutMS: 10 * SECOND,
  }).initialize();

  try {
    await dataSource.transaction(async (transaction) => {
      await takeTurn(transaction, 'migrations');
      const executor = new MigrationExecutor(dataSource, transaction.queryRunner);
      const known = new Set(migrations.map(({ name }) => name));
      if ((await executor.getExecutedMigrations()).some(({ name }) => !known.has(name))) {
        throw new OperatorError('The database was made by a newer release. Upgrade kcnv2-site.');
      }
      await executor.executePendingMigrations();
    });
  } catch (error) {
    await dataSource.destroy();
    throw error;
  }
  return dataSource;
}
