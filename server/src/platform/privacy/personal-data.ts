import type { EntityManager } from 'typeorm';
import type { Language } from '../../shared/languages';

export interface Person {
  id: string;
  email: string;
  joinedAt: Date;
  /**
   * Anyone can sign up with another's address. Until she has proved that it is hers, rows that are
   * tied to her only by that address are left out of her download.
   */
  emailConfirmed: boolean;
}

/** How a feature answers a member who asks for her data, or for its erasure. */
export interface PersonalData {
  /** Named sections of her download. Secrets, such as hashes and keys, stay out. */
  collect(db: EntityManager, person: Person): Promise<Record<string, unknown>>;
  /** What to call her records, by id, where a consent is about one of them. */
  nameRecords?(db: EntityManager, person: Person, language: Language): Promise<[string, string][]>;
  /** Runs just before her account is deleted. Rows marked `@OfAccount` go with it by themselves. */
  erase?(transaction: EntityManager, person: Person): Promise<void>;
}
