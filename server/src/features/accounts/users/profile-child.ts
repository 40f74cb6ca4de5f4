import type { EntityManager } from 'typeorm';

export interface ChildFields {
  childName: string | null;
  yearOfBirth: number | null;
}

/** Two fields of a parent's profile are kept in the record of her child. */
export interface ProfileChild {
  read(db: EntityManager, accountId: string): Promise<ChildFields>;
  /** With nulls the profile shows no child. No record is ever deleted this way. */
  write(transaction: EntityManager, accountId: string, fields: ChildFields): Promise<void>;
}
