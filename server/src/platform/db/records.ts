import { Column, PrimaryGeneratedColumn, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { InputError } from '../validation';

/** Milliseconds, as JavaScript has them: a finer time would not survive a trip through a cursor. */
export const Timestamp = (options: { nullable?: boolean } = {}): PropertyDecorator =>
  Column({ type: 'timestamptz', precision: 3, ...options });

export const OptionalText = (): PropertyDecorator => Column('text', { nullable: true });

export abstract class StoredRecord {
  @PrimaryGeneratedColumn('uuid') id!: string;
  @Timestamp() createdAt!: Date;
}

/** A record that several admins may edit. */
export abstract class EditableRecord extends StoredRecord {
  @Timestamp() updatedAt!: Date;
  @Column('integer') version!: number;
}

export function firstVersion(now: Date): Omit<EditableRecord, 'id'> {
  return { createdAt: now, updatedAt: now, version: 1 };
}

/** Refuses to save over a change that the editor has not seen. */
export function nextVersion(
  record: EditableRecord,
  expectedVersion: number | null | undefined,
  now: Date,
): Pick<EditableRecord, 'updatedAt' | 'version'> {
  if ((expectedVersion ?? record.version) !== record.version) {
    throw new InputError({ code: 'EDITED_ELSEWHERE' });
  }
  return { updatedAt: now, version: record.version + 1 };
}

export function isId(text: string): boolean {
  return /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text);
}

/** A malformed id names no record; PostgreSQL would raise an error for it. */
export async function findById<Row extends StoredRecord>(
  db: EntityManager,
  entity: new () => Row,
  id: string,
): Promise<Row | null> {
  return isId(id) ? db.findOneBy(entity, { id } as FindOptionsWhere<Row>) : null;
}

/** The record, held against other writers until the transaction ends. */
export async function lockById<Row extends StoredRecord>(
  transaction: EntityManager,
  entity: new () => Row,
  id: string,
): Promise<Row> {
  const where = { id } as FindOptionsWhere<Row>;
  const lock = { mode: 'for_no_key_update' } as const;
  const record = isId(id) && (await transaction.findOne(entity, { where, lock }));
  if (!record) throw new InputError({ code: 'NOT_FOUND' });
  return record;
}
