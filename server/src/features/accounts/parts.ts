import type { Platform } from '../../platform/feature';
import type { OneTimeSecrets } from './credentials/one-time-secrets';
import type { PasswordCheck } from './credentials/password-check';
import type { Passwords } from './credentials/passwords';
import type { AddressProofs } from './mailbox/address-proofs';
import type { CodeMail } from './mailbox/code-mail';
import type { AccountPartners } from './partners';
import type { SessionService } from './sessions/session.service';

/** What the services of this feature share. */
export interface AccountParts extends Platform, AccountPartners {
  codeMail: CodeMail;
  passwords: Passwords;
  passwordCheck: PasswordCheck;
  proofs: AddressProofs;
  secrets: OneTimeSecrets;
  sessions: SessionService;
}
