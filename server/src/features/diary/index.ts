import { HOUR } from '../../platform/clock';
import type { Feature, HttpRoute, Platform } from '../../platform/feature';
import { sendNotFound } from '../../platform/http/plain-page';
import { LANGUAGES } from '../../shared/languages';
import { nextVisitPath } from '../../shared/paths';
import { DiaryVisitRecord, NextVisitRecord } from './diary.entity';
import { DiaryResolver } from './diary.resolver';
import { diariesOf, DiaryService } from './diary.service';
import { NextVisitService } from './next-visit.service';

export type { DiaryVisitRecord } from './diary.entity';
export { diaryFollower } from './follower';
export { LATEST_ACUITY, visitsOf } from './visits';

export const diaryEntities = [DiaryVisitRecord, NextVisitRecord];

const calendarRoute = (nextVisits: NextVisitService): HttpRoute => ({
  method: 'get',
  path: nextVisitPath(':id'),
  permission: 'OWN_ACCOUNT',
  async handle(ctx, request, response) {
    const language = LANGUAGES.find((known) => known === request.query.language) ?? ctx.language;
    const file = await nextVisits.calendar(ctx, String(request.params.id), language);
    if (!file) return sendNotFound(request, response);
    response.set('Cache-Control', 'no-store').attachment('appointment.ics').send(file);
  },
});

export function createDiary(platform: Platform): Feature {
  const nextVisits = new NextVisitService(platform);
  return {
    resolvers: [new DiaryResolver(new DiaryService(platform), nextVisits)],
    routes: [calendarRoute(nextVisits)],
    jobs: [{ name: 'remind of appointments', every: HOUR, run: (db) => nextVisits.remind(db) }],
    personalData: {
      collect: async (db, { id }) => ({
        eyeDiaries: (await diariesOf(db, id)).map(({ id: personId, name, visits, nextVisit }) => ({
          personId,
          name,
          visits,
          nextVisit,
        })),
      }),
    },
    repeats: { DIARY_VISIT: (transaction, id) => transaction.delete(DiaryVisitRecord, id) },
  };
}
