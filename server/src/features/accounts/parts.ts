import type { Platform } from '../../platform/feature';
import type { OneTimeSecrets } from './credentials/one-time-secrets';
import type { PasswordCheck } from './credentials/password-check';
import type { Passwords } from './credentials/passwords';
import type { SessionService } from './sessions/session.service';

/** What the services of this feature share. */
export interface AccountParts extends Platform {
  passwords: Passwords;
  passwordCheck: PasswordCheck;
  secrets: OneTimeSecrets;
  sessions: SessionService;
}
