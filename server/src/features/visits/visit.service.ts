import { requireSession, type Context } from '../../platform/access/context';
import { DAY, fromNow, HOUR, type Clock } from '../../platform/clock';
import { WAITING_KINDS, type ListNovelties, type Novelty } from '../../platform/contributions';
import { VisitRecord } from './visit.entity';

/** Within one visit, a reload or Back must not empty the list. */
const VISIT = 6 * HOUR;
const FIRST_VISIT = 30 * DAY;
const MOST = 12;

export class VisitService {
  constructor(
    private readonly clock: Clock,
    private readonly sources: ListNovelties[],
  ) {}

  /** What awaits her answer comes first, then the newest. */
  async novelties(ctx: Context): Promise<Novelty[]> {
    const since = await this.newSince(ctx);
    const all = (await Promise.all(this.sources.map((list) => list(ctx, since)))).flat();
    const waits = ({ kind }: Novelty): number => Number(WAITING_KINDS.includes(kind));
    return all
      .sort((a, b) => waits(b) - waits(a) || b.at.getTime() - a.at.getTime())
      .slice(0, MOST);
  }

  async record(ctx: Context): Promise<void> {
    const visit = {
      accountId: requireSession(ctx).accountId,
      lastSeenAt: this.clock.now(),
      newSince: await this.newSince(ctx),
    };
    await ctx.db.upsert(VisitRecord, visit, ['accountId']);
  }

  private async newSince(ctx: Context): Promise<Date> {
    const visit = await ctx.db.findOneBy(VisitRecord, { accountId: requireSession(ctx).accountId });
    if (!visit) return fromNow(this.clock, -FIRST_VISIT);
    return visit.lastSeenAt > fromNow(this.clock, -VISIT) ? visit.newSince : visit.lastSeenAt;
  }
}
