import type { EntityManager } from 'typeorm';
import type { Platform } from '../../platform/feature';
import type { OneTimeSecrets } from './credentials/one-time-secrets';
import type { PasswordCheck } from './credentials/password-check';
import type { Passwords } from './credentials/passwords';
import type { AddressProofs } from './mailbox/address-proofs';
import type { CodeMail } from './mailbox/code-mail';
import type { SessionService } from './sessions/session.service';
import type { NewsletterList } from './users/newsletter-choice';
import type { ProfileChild } from './users/profile-child';

/** What accounts need of features that themselves depend on accounts. */
export interface AccountPartners {
  newsletter: NewsletterList;
  profileChild: ProfileChild;
  /** Of the documents that a new member agrees to. */
  legalVersions: (db: EntityManager) => Promise<{ terms: number; privacy: number }>;
}

/** What the services of this feature share. */
export interface AccountParts extends Platform, AccountPartners {
  codeMail: CodeMail;
  passwords: Passwords;
  passwordCheck: PasswordCheck;
  proofs: AddressProofs;
  secrets: OneTimeSecrets;
  sessions: SessionService;
}
