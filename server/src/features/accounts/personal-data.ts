import type { PersonalData } from '../../platform/privacy/personal-data';
import { SecondFactorRecord } from './second-factors/second-factor.entity';
import { SessionRecord } from './sessions/session.entity';
import { findUser } from './users/user.service';

export const accountData: PersonalData = {
  async collect(db, { id: accountId }) {
    const { profile, ...account } = await findUser(db, accountId);
    return {
      account,
      profile,
      sessions: await db.find(SessionRecord, {
        where: { accountId },
        select: { createdAt: true, device: true, lastSeenAt: true, expiresAt: true },
      }),
      secondFactors: await db.find(SecondFactorRecord, {
        where: { accountId },
        select: { createdAt: true, kind: true, name: true, lastUsedAt: true },
      }),
    };
  },
};
