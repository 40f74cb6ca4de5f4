import { Any, In, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { requireSession, type Context } from '../../platform/access/context';
import type { Clock } from '../../platform/clock';
import { takeTurn } from '../../platform/db/data-source';
import { mapPage, paginate, type Page } from '../../platform/db/paging';
import { isId } from '../../platform/db/records';
import { cleanSearch, whereWordsMatch } from '../../platform/db/search';
import { announce } from '../../platform/events/event-bus';
import { translate } from '../../platform/messages';
import { InputError } from '../../platform/validation';
import { trialUrl } from '../../shared/research';
import { cleanText } from '../../shared/validation/fields';
import { DOUBTFUL, MOST_SETTLED_AT_ONCE, type FindingKind } from '../../shared/watch';
import { heldEntries, saveTrial } from '../content';
import { ImportService } from '../variants';
import {
  asClinVarFile,
  changesOfTrial,
  dryRun,
  heldPaperMarks,
  kindOfRow,
  marksOf,
} from './findings';
import { ProposalRecord } from './watch.entity';
import { WatchProposal, WatchProposalsArgs, WatchTally, type ProposalFilter } from './watch.types';

const CHANGES: FindingKind[] = ['CLASS_CHANGE', 'TRIAL_CHANGE', 'SAME_CLASS'];

export class ProposalService {
  constructor(
    private readonly clock: Clock,
    private readonly imports: ImportService,
  ) {}

  tallies(db: EntityManager): Promise<WatchTally[]> {
    return db.query(
      `SELECT kind, category, count(*)::int FROM watch_proposals WHERE NOT is_settled
       GROUP BY kind, category ORDER BY min(rank)`,
    );
  }

  /** Each is described against the site as it is now, which may have changed since it was found. */
  async list(
    { db, language }: Context,
    { kind, category, search, ...request }: WatchProposalsArgs,
  ): Promise<Page<WatchProposal>> {
    const query = this.open(db, { kind, category, search });
    const page = await paginate(query, request, {
      name: 'RANK',
      key: 'proposal.rank',
      direction: 'ASC',
    });
    const rows = page.nodes.flatMap(({ data }) => data.rows ?? []);
    const reports = await dryRun(db, this.imports, rows, language);
    const trials = await heldEntries(db, 'TRIAL');
    const held = await heldPaperMarks(db);

    return mapPage(page, ({ data: { rows: own, paper, trial }, ...proposal }) => {
      if (
        paper &&
        proposal.kind === 'NEW_PAPER' &&
        marksOf(paper.facts).some((mark) => held.has(mark))
      ) {
        return { ...proposal, warning: translate(language, 'watch.alreadyAdded'), changes: [] };
      }
      if (paper) {
        const warning = paper.isRetracted
          ? translate(
              language,
              proposal.kind === 'NEW_PAPER' ? 'watch.retracted' : 'watch.oursRetracted',
            )
          : null;
        return {
          ...proposal,
          url: paper.facts.url,
          abstract: paper.abstract || null,
          values: paper.facts,
          warning,
          changes: [],
        };
      }
      if (trial) {
        const ours = trials.find(({ facts }) => facts.nctId === trial.nctId);
        return {
          ...proposal,
          url: trialUrl(trial.nctId),
          changes: changesOfTrial(ours?.facts, trial),
        };
      }
      const { cells } = own![0]!;
      const report = reports[rows.indexOf(own![0]!)]!;
      const stated = (
        ['clinicalSignificance', 'classifiedAsOf', 'sourceDescription'] as const
      ).flatMap((field) => (cells[field] ? { field, before: null, after: cells[field] } : []));
      const isDoubtful =
        report.needsAttention || (proposal.kind === 'NEW_VARIANT' && report.action !== 'create');
      return {
        ...proposal,
        url: cells.sourceReference,
        warning: isDoubtful ? report.message : null,
        changes: report.changes.length > 0 ? report.changes : stated,
      };
    });
  }

  async ids({ db }: Context, filter: ProposalFilter): Promise<string[]> {
    const all = await this.open(db, filter)
      .andWhere(filter.category ? 'true' : 'category IS DISTINCT FROM :DOUBTFUL', { DOUBTFUL })
      .select('proposal.id')
      .orderBy('proposal.rank')
      .limit(MOST_SETTLED_AT_ONCE)
      .getMany();
    return all.map(({ id }) => id);
  }

  /** All or none. A published record changes at once; a new one is a draft unless she says. */
  accept(ctx: Context, ids: string[], publishes: boolean): Promise<void> {
    const { accountId: authorId } = requireSession(ctx);
    return this.settle(ctx, ids, async (transaction, proposals) => {
      const taken = proposals.filter(({ kind }) => kind !== 'NOT_TAKEN');
      await this.checkStillHold(transaction, taken);
      const held = await heldPaperMarks(transaction);
      for (const { paper, trial } of taken.map(({ data }) => data)) {
        // A paper is added in the editor, with the summary that leads it.
        if (paper && !marksOf(paper.facts).some((mark) => held.has(mark)))
          throw new InputError({ code: 'SUMMARY_NEEDED' });
        if (trial)
          await saveTrial(transaction, { authorId, at: this.clock.now() }, trial, publishes);
      }
      const rows = taken.flatMap(({ data }) => data.rows ?? []);
      const options = {
        language: ctx.language,
        author: { origin: 'WATCH', authorId },
        apply: true,
        publishes,
      } as const;
      if (rows.length > 0) await this.imports.run(transaction, asClinVarFile(rows), options);
      // The same change may come again one day, after a change back.
      await transaction.delete(ProposalRecord, { id: Any(ids), kind: In(CHANGES) });
    });
  }

  dismiss(ctx: Context, ids: string[]): Promise<void> {
    return this.settle(ctx, ids, () => Promise.resolve());
  }

  /** After an edit by hand, accepting one could do something other than it says. */
  private async checkStillHold(db: EntityManager, proposals: ProposalRecord[]): Promise<void> {
    const rows = proposals.flatMap(({ data }) => data.rows ?? []);
    const reports = await dryRun(db, this.imports, rows, 'en');
    const trials = (await heldEntries(db, 'TRIAL')).map(({ facts }) => facts.nctId);
    for (const { kind, title, data } of proposals) {
      const holds = data.rows
        ? kindOfRow(reports[rows.indexOf(data.rows[0]!)]!) === kind
        : !data.trial || trials.includes(data.trial.nctId) === (kind === 'TRIAL_CHANGE');
      if (!holds) throw new InputError({ code: 'PROPOSAL_OUTDATED', values: { title } });
    }
  }

  /** While one of these waits, the list of trials is not what the registry says. */
  async hasUnreadTrials(db: EntityManager): Promise<boolean> {
    const isOpen = await db.existsBy(ProposalRecord, {
      source: 'CLINICAL_TRIALS',
      isSettled: false,
    });
    return isOpen || (await heldEntries(db, 'TRIAL')).some(({ releasedAt }) => !releasedAt);
  }

  private async settle(
    { db }: Context,
    ids: string[],
    act: (transaction: EntityManager, proposals: ProposalRecord[]) => Promise<void>,
  ): Promise<void> {
    if (ids.length > MOST_SETTLED_AT_ONCE)
      throw new InputError({ code: 'TOO_MANY_AT_ONCE', field: 'ids', limit: MOST_SETTLED_AT_ONCE });
    await db.transaction(async (transaction) => {
      await takeTurn(transaction, 'watch');
      const where = { id: Any(ids.filter(isId)), isSettled: false };
      const proposals = await transaction.findBy(ProposalRecord, where);
      // Someone else has decided, or a later check has found otherwise.
      if (proposals.length < new Set(ids).size) throw new InputError({ code: 'NOT_FOUND' });
      await act(transaction, proposals);
      await transaction.update(ProposalRecord, where, { isSettled: true, data: {} });
      await announce(transaction, 'WATCH', null);
      await announce(transaction, 'RESEARCH', null);
    });
  }

  private open(
    db: EntityManager,
    { kind, category, search }: ProposalFilter,
  ): SelectQueryBuilder<ProposalRecord> {
    const query = db.createQueryBuilder(ProposalRecord, 'proposal').where({
      isSettled: false,
      ...(kind && { kind }),
      ...(category && { category: cleanText(category) }),
    });
    const text = cleanSearch(search);
    if (text) whereWordsMatch(query, ['proposal.title'], text);
    return query;
  }
}
