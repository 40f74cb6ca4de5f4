// The database is asked what it holds, so that a new table is backed up with no change here.
import type { EntityManager } from 'typeorm';

export { escapeIdentifier as quoted } from 'pg';

/** TypeORM's own. A restore fills it by migrating. */
export const MIGRATIONS_TABLE = 'migrations';

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

/** Ours: a hosting service may have put an extension's tables beside them. */
const OWN_RELATIONS = `(
  SELECT oid, relname, relkind FROM pg_class
  WHERE relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
    AND oid NOT IN (SELECT objid FROM pg_depend WHERE classid = 'pg_class'::regclass AND deptype = 'e')
)`;

export function tablesOf(db: EntityManager): Promise<Table[]> {
  return db.query(
    `SELECT relname::text AS name, json_agg(
       json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum
     ) AS columns
     FROM ${OWN_RELATIONS} c JOIN pg_attribute ON attrelid = c.oid
     WHERE relkind = 'r' AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY relname ORDER BY relname`,
  );
}

export async function sequencesOf(db: EntityManager): Promise<Record<string, string>> {
  const rows = await db.query<{ name: string; value: string }[]>(
    `SELECT sequencename::text AS name, last_value::text AS value FROM pg_sequences
     WHERE schemaname = current_schema() AND last_value IS NOT NULL`,
  );
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

/**
 * Statements that switch foreign keys and triggers off, and on again. With them off, tables load
 * in any order, and what triggers keep is loaded rather than counted twice. A table's owner may
 * run them; `session_replication_role` would take a superuser.
 */
export function switchesOf(db: EntityManager): Promise<{ off: string; on: string }[]> {
  return db.query(
    `SELECT format('ALTER TABLE %I DROP CONSTRAINT %I', relname, conname) AS off,
       format('ALTER TABLE %I ADD CONSTRAINT %I %s', relname, conname, pg_get_constraintdef(k.oid)) AS "on"
     FROM ${OWN_RELATIONS} c JOIN pg_constraint k ON conrelid = c.oid WHERE contype = 'f'
     UNION ALL
     SELECT format('ALTER TABLE %I DISABLE TRIGGER %I', relname, tgname),
       format('ALTER TABLE %I ENABLE TRIGGER %I', relname, tgname)
     FROM ${OWN_RELATIONS} c JOIN pg_trigger ON tgrelid = c.oid
     WHERE NOT tgisinternal AND tgenabled = 'O'`,
  );
}
