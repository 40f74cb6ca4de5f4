import { DAY } from '../../platform/clock';
import type { ListTasks } from '../../platform/contributions';
import type { Feature, Platform } from '../../platform/feature';
import { TodayResolver } from './today.resolver';
import { TodayService } from './today.service';

export function createToday(platform: Platform, sources: ListTasks[]): Feature {
  const today = new TodayService(platform, sources);
  return {
    resolvers: [new TodayResolver(today)],
    jobs: [{ name: 'mail the to-do list', every: 7 * DAY, run: (db) => today.mailCounts(db) }],
  };
}
