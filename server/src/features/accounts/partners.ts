import type { EntityManager } from 'typeorm';
import type { NewsletterList } from './users/newsletter-choice';
import type { ProfileChild } from './users/profile-child';

/** The people whom an admin has invited to join. */
export interface Invitations {
  /** Null for a link that is spent or has lapsed. One that was not mailed has no address. */
  find(db: EntityManager, token: string): Promise<{ id: string; email: string | null } | null>;
  /** She came by this invitation, or has proved this address. */
  joined(
    transaction: EntityManager,
    by: { id: string } | { email: string },
    accountId: string,
  ): Promise<void>;
}

/** What accounts need of features that themselves depend on accounts. */
export interface AccountPartners {
  invitations: Invitations;
  newsletter: NewsletterList;
  profileChild: ProfileChild;
  /** Of the documents that a new member agrees to. */
  legalVersions: (db: EntityManager) => Promise<{ terms: number; privacy: number }>;
}
