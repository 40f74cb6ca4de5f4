import { MINUTE } from '../../platform/clock';
import type { Feature, Platform } from '../../platform/feature';
import { FollowerRecord } from './follower.entity';
import { NoticeResolver } from './notice.resolver';
import { NoticeService } from './notice.service';

export const variantNoticeEntities = [FollowerRecord];

export function createVariantNotices(platform: Platform): Feature {
  const notices = new NoticeService(platform);
  return {
    resolvers: [new NoticeResolver(notices)],
    jobs: [{ name: 'tell of changed classes', every: 5 * MINUTE, run: (db) => notices.mail(db) }],
    novelties: (ctx, since) => notices.novelties(ctx, since),
    personalData: {
      async collect(db, { id: accountId }) {
        const follower = await db.findOneBy(FollowerRecord, { accountId });
        return follower ? { variantNotices: { askedAt: follower.createdAt } } : {};
      },
    },
    repeats: {
      VARIANT_NOTICES: (transaction, accountId) =>
        transaction.delete(FollowerRecord, { accountId }),
    },
  };
}
