import type { EntityManager } from 'typeorm';
import type { Language } from '../../shared/languages';

export interface Person {
  id: string;
  /**
   * Anyone can type another's address, so an account has one here only once it has proved it. No
   * other address may be used to read, change or erase anything.
   */
  provedEmail: string | null;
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
