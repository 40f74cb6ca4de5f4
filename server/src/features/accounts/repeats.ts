import { randomToken } from '../../platform/access/secrets';
import type { Repeat, Repeats } from '../../platform/privacy/retractions';
import type { Role } from '../../shared/permissions';
import type { AccountParts } from './parts';
import { SessionRecord } from './sessions/session.entity';
import { Account, UserRole } from './users/account.entity';

/** If that leaves no admin, the site prints a link that makes one, as at its first start. */
const takeRole =
  (role: Role): Repeat =>
  (transaction, userId) =>
    transaction.update(UserRole, { userId, role }, { role: 'USER' });

export const accountRepeats = ({ passwords, secrets, sessions }: AccountParts): Repeats => ({
  ADMIN: takeRole('ADMIN'),
  MODERATOR: takeRole('MODERATOR'),
  TRANSLATOR: (transaction, userId) =>
    transaction.update(UserRole, { userId }, { translatesInto: null }),
  SESSION: (transaction, id) => transaction.delete(SessionRecord, id),

  /** The new one is lost with the database, and the old one may be a thief's. She resets it again. */
  async PASSWORD(transaction, id) {
    if (!(await transaction.existsBy(Account, { id }))) return;
    await transaction.update(Account, id, { passwordHash: await passwords.hashNew(randomToken()) });
    await secrets.revoke(transaction, 'PASSWORD_RESET', id);
    await sessions.endAll(transaction, id);
  },
});
