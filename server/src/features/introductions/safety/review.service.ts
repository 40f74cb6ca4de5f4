import { Brackets, In, IsNull, Not, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { requireSession, type Context } from '../../../platform/access/context';
import type { Task } from '../../../platform/contributions';
import {
  mapPage,
  paginate,
  withNodes,
  type Page,
  type PageRequest,
} from '../../../platform/db/paging';
import { findById, lockById, nextVersion } from '../../../platform/db/records';
import type { Platform } from '../../../platform/feature';
import { PAGES } from '../../../shared/paths';
import { addressesOfAccounts } from '../../accounts';
import { conversationOf } from '../access';
import { CardRecord } from '../cards/card.entity';
import { ConversationMessage } from '../conversations/conversation.types';
import { pageOfMessages } from '../conversations/reading';
import { Notices, refreshPartners } from '../notices';
import { ReportRecord } from './safety.entity';
import { CardReport, CardToReview, type CardDecision } from './safety.types';

const NEEDS_A_LOOK: FindOptionsWhere<CardRecord>[] = [
  { status: 'WAITING' },
  { newName: Not(IsNull()) },
];
const OPEN = { reason: Not(IsNull()) };

async function withMembers(
  db: EntityManager,
  cards: CardRecord[],
): Promise<(CardToReview & CardRecord)[]> {
  const members = await db.query<{ id: string; email: string; timesReported: number }[]>(
    `SELECT id, email, (SELECT count(*)::int FROM card_reports WHERE reported_id = accounts.id) AS "timesReported"
     FROM accounts WHERE id = ANY($1)`,
    [cards.map(({ accountId }) => accountId)],
  );
  return cards.flatMap((card) => {
    const member = members.find(({ id }) => id === card.accountId);
    return member ? [{ ...member, ...card }] : [];
  });
}

/** The admins' side. An open report is their only way into a conversation. */
export class ReviewService {
  constructor(
    private readonly platform: Platform,
    private readonly notices: Notices,
  ) {}

  async tasks(db: EntityManager): Promise<Task[]> {
    const page = PAGES.adminIntroductions;
    return [
      { name: 'reports', count: await db.countBy(ReportRecord, OPEN), page },
      { name: 'cards', count: await db.countBy(CardRecord, NEEDS_A_LOOK), page },
    ];
  }

  async cards(
    ctx: Context,
    onlyWaiting: boolean,
    request: PageRequest,
  ): Promise<Page<CardToReview>> {
    await this.platform.audit.recordRead(ctx, 'CARDS_READ');
    const query = ctx.db.createQueryBuilder(CardRecord, 'card');
    if (onlyWaiting) query.where(new Brackets((either) => either.where(NEEDS_A_LOOK)));
    const page = await paginate(query, request);
    return withNodes(page, await withMembers(ctx.db, page.nodes));
  }

  decide(
    ctx: Context,
    id: string,
    decision: CardDecision,
    expectedVersion?: number | null,
  ): Promise<void> {
    const { audit, clock, retractions } = this.platform;
    return ctx.db.transaction(async (transaction) => {
      const card = await lockById(transaction, CardRecord, id);
      const version = nextVersion(card, expectedVersion, clock.now());
      const outcomes: Record<CardDecision, Partial<CardRecord>> = {
        ADMIT: {
          status: 'ADMITTED',
          name: card.newName ?? card.name,
          admittedAt: card.admittedAt ?? clock.now(),
        },
        REFUSE: { status: 'REFUSED' },
        KEEP_OLD_NAME: {},
      };
      const { status = card.status } = outcomes[decision];
      if (status === card.status && !card.newName) return;
      await transaction.update(CardRecord, id, {
        ...outcomes[decision],
        newName: null,
        ...version,
      });

      if (decision === 'ADMIT') await retractions.reinstate(transaction, 'CARD_ADMISSION', [id]);
      if (decision === 'REFUSE') await retractions.record(transaction, 'CARD_ADMISSION', [id]);
      await audit.record(transaction, {
        action: decision === 'ADMIT' ? 'CARD_ADMITTED' : 'CARD_REFUSED',
        ...{ actorId: requireSession(ctx).accountId, subjectId: card.accountId },
      });
      await this.notices.tell(transaction, card);
      await refreshPartners(transaction, id);
      if (decision === 'ADMIT' && !card.admittedAt)
        await this.notices.tellOfNewcomer(transaction, card);
    });
  }

  async reports(ctx: Context, request: PageRequest): Promise<Page<CardReport>> {
    const { db } = ctx;
    await this.platform.audit.recordRead(ctx, 'CARDS_READ');
    const page = await paginate(db.createQueryBuilder(ReportRecord, 'report').where(OPEN), request);
    const named = page.nodes.flatMap(({ reporterId, reportedId }) => [reporterId, reportedId]);
    const addresses = new Map(
      (await addressesOfAccounts(db, named)).map(({ id, email }) => [id, email]),
    );
    const cards = await withMembers(db, await db.findBy(CardRecord, { accountId: In(named) }));
    return mapPage(page, ({ id, createdAt, reason, reporterId, reportedId }) => ({
      ...{ id, createdAt, reason: reason! },
      reporter: addresses.get(reporterId) ?? '',
      reported: addresses.get(reportedId) ?? '',
      card: cards.find(({ accountId }) => accountId === reportedId) ?? null,
    }));
  }

  /** Up to the report, and no further. */
  async messages(
    ctx: Context,
    id: string,
    request: PageRequest,
  ): Promise<Page<ConversationMessage>> {
    const { db } = ctx;
    const report = await findById(db, ReportRecord, id);
    if (!report?.reason) return pageOfMessages(db, null, request);
    const own = await db.findOneBy(CardRecord, { accountId: report.reporterId });
    const other = await db.findOneBy(CardRecord, { accountId: report.reportedId });
    const row = own && other && (await conversationOf(db, { own, other }));
    if (!row) return pageOfMessages(db, null, request);
    // Under the reporter: in the other's download, it would say that she had been reported.
    await this.platform.audit.record(db, {
      action: 'CONVERSATION_READ',
      actorId: requireSession(ctx).accountId,
      subjectId: report.reporterId,
    });
    return pageOfMessages(db, { own, row, until: report.createdAt }, request);
  }

  close(ctx: Context, id: string): Promise<void> {
    return ctx.db.transaction(async (transaction) => {
      const { reason, reporterId } = await lockById(transaction, ReportRecord, id);
      if (!reason) return;
      await transaction.update(ReportRecord, id, { reason: null });
      await this.platform.audit.record(transaction, {
        action: 'REPORT_CLOSED',
        actorId: requireSession(ctx).accountId,
        subjectId: reporterId,
      });
    });
  }
}
