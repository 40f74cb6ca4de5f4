import type { PersonalData } from '../../platform/privacy/personal-data';
import { SecondFactorRecord } from './second-factors/second-factor.entity';
import { SessionRecord } from './sessions/session.entity';
import { PendingSignUp } from './sign-up/pending-sign-up.entity';
import type { ProfileChild } from './users/profile-child';
import { findUser } from './users/user.service';

export const accountData = (profileChild: ProfileChild): PersonalData => ({
  async collect(db, { id: accountId, provedEmail: email }) {
    const { profile, ...account } = await findUser(db, accountId);
    return {
      account,
      profile: profile && { ...profile, ...(await profileChild.read(db, accountId)) },
      sessions: await db.find(SessionRecord, {
        where: { accountId },
        select: { createdAt: true, device: true, lastSeenAt: true, expiresAt: true },
      }),
      secondFactors: await db.find(SecondFactorRecord, {
        where: { accountId },
        select: { createdAt: true, kind: true, name: true, lastUsedAt: true },
      }),
      // Only when: what was typed into them may be a stranger's.
      unfinishedSignUps: email
        ? await db.find(PendingSignUp, { where: { email }, select: { createdAt: true } })
        : [],
    };
  },

  async erase(transaction, { provedEmail: email }) {
    if (email) await transaction.delete(PendingSignUp, { email });
  },
});
