import type { ListNovelties } from '../../platform/contributions';
import type { Feature, Platform } from '../../platform/feature';
import { VisitRecord } from './visit.entity';
import { VisitResolver } from './visit.resolver';
import { VisitService } from './visit.service';

export const visitEntities = [VisitRecord];

export function createVisits({ clock }: Platform, sources: ListNovelties[]): Feature {
  return {
    resolvers: [new VisitResolver(new VisitService(clock, sources))],
    personalData: {
      async collect(db, { id: accountId }) {
        const visit = await db.findOneBy(VisitRecord, { accountId });
        return visit
          ? { membersAreaVisits: { last: visit.lastSeenAt, newSince: visit.newSince } }
          : {};
      },
    },
  };
}
