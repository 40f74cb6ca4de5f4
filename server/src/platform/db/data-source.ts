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

/** Applies the pending migrations, or only those named. Instances that start together take turns. */
export async function migrate(transaction: EntityManager, only?: string[]): Promise<void> {
  const { dataSource, queryRunner } = transaction;
  await takeTurn(transaction, 'migrations');
  const executor = new MigrationExecutor(dataSource, queryRunner);
  const known = new Set(dataSource.migrations.map(({ constructor }) => constructor.name));
  if ((await executor.getExecutedMigrations()).some(({ name }) => !known.has(name))) {
    throw new OperatorError('The database was made by a newer release. Upgrade kcnv2-site.');
  }
  for (const migration of await executor.getPendingMigrations()) {
    if (only?.includes(migration.name) ?? true) await executor.executeMigration(migration);
  }
}

export function connect(
  driver: DatabaseDriver,
  entities: EntityClass[],
  migrations: MigrationClass[],
): Promise<DataSource> {
  return new DataSource({
    type: 'postgres',
    ...driver.connection,
    entities,
    migrations,
    namingStrategy: new PostgresNaming(),
    installExtensions: false,
    uuidExtension: 'pgcrypto', // Selects the built-in gen_random_uuid().
    connectTimeoutMS: 10 * SECOND,
  }).initialize();
}

/** Connects, and applies the pending migrations in one transaction. */
export async function connectAndMigrate(
  ...target: Parameters<typeof connect>
): Promise<DataSource> {
  const dataSource = await connect(...target);
  try {
    await dataSource.transaction((transaction) => migrate(transaction));
  } catch (error) {
    await dataSource.destroy();
    throw error;
  }
  return dataSource;
}
