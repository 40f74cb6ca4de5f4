import type { EntityManager } from 'typeorm';
import { HOUR } from '../../platform/clock';
import type { Task, TaskName } from '../../platform/contributions';
import type { Feature, Platform } from '../../platform/feature';
import { PAGES } from '../../shared/paths';
import { NOTE_KINDS, PROPOSAL_KINDS, type FindingKind } from '../../shared/watch';
import type { Variants } from '../variants';
import { CheckService } from './check.service';
import { ProposalService } from './proposal.service';
import { ProposalRecord, WatchSourceRecord } from './watch.entity';
import { WatchResolver } from './watch.resolver';

export { messageOf, watchSources } from './check.service';

export const watchEntities = [ProposalRecord, WatchSourceRecord];

export interface Watch extends Feature {
  checks: CheckService;
}

export function createWatch(platform: Platform, variants: Variants): Watch {
  const checks = new CheckService(platform, variants);
  const proposals = new ProposalService(platform.clock, variants.imports);

  async function tasks(db: EntityManager): Promise<Task[]> {
    const tallies = await proposals.tallies(db);
    const waiting =
      (name: TaskName) =>
      (kind: FindingKind): Task => ({
        name,
        list: `watch.kind.${kind}`,
        count: tallies.reduce((sum, tally) => sum + (tally.kind === kind ? tally.count : 0), 0),
        page: `${PAGES.adminWatch}?kind=${kind}`,
      });
    const failing = await db.countBy(WatchSourceRecord, { isWeekly: true, hasFailed: true });
    return [
      ...PROPOSAL_KINDS.map(waiting('watchProposals')),
      ...NOTE_KINDS.map(waiting('watchNotes')),
      { name: 'watchFailing', count: failing, page: PAGES.adminWatch },
    ];
  }

  return {
    resolvers: [new WatchResolver(checks, proposals, platform)],
    jobs: [
      {
        name: 'watch the sources',
        every: HOUR,
        inEveryInstance: true,
        wakeOn: 'WATCH',
        run: (db, stopping) => checks.checkDue(db, stopping),
      },
    ],
    tasks,
    async afterRestore(transaction) {
      await transaction.updateAll(WatchSourceRecord, { isRequested: false, runningUntil: null });
    },
    checks,
  };
}
