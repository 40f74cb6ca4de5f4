import { In, MoreThan, type EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../platform/access/context';
import { siteUrl } from '../../platform/config/config';
import type { Novelty } from '../../platform/contributions';
import type { Platform } from '../../platform/feature';
import type { Letter } from '../../platform/mail/outbox';
import { PAGES } from '../../shared/paths';
import { lockCaller } from '../accounts';
import { DNA_NAMES } from '../affected-people';
import { ClassChangeRecord, shownRecords } from '../variants';
import { FollowerRecord } from './follower.entity';
import { VariantNotices } from './notice.types';

async function namesOf(db: EntityManager, accountId: string): Promise<string[]> {
  const rows = await db.query<{ name: string }[]>(
    `SELECT DISTINCT names.name FROM affected_people person, ${DNA_NAMES} WHERE account_id = $1 ORDER BY 1`,
    [accountId],
  );
  return rows.map(({ name }) => name);
}

export class NoticeService {
  constructor(private readonly platform: Platform) {}

  async of(db: EntityManager, accountId: string): Promise<VariantNotices> {
    const follower = await db.findOneBy(FollowerRecord, { accountId });
    const names = await namesOf(db, accountId);
    if (!follower) return { isOn: false, names, changes: [] };
    // Not of a variant that has since been withdrawn, which may have been a mistake.
    const shown = await shownRecords(db, names);
    const changes = await db.find(ClassChangeRecord, {
      where: { cdnaChange: In([...shown.keys()]), position: MoreThan(follower.afterPosition) },
      order: { position: 'DESC' },
    });
    return {
      isOn: true,
      names,
      changes: changes.map((change) => ({
        ...change,
        variantId: shown.get(change.cdnaChange)!.id,
      })),
    };
  }

  set(ctx: Context, isOn: boolean): Promise<void> {
    const { clock, retractions } = this.platform;
    return ctx.db.transaction(async (transaction) => {
      const { id: accountId } = await lockCaller(transaction, ctx);
      if (isOn === (await transaction.existsBy(FollowerRecord, { accountId }))) return;
      if (isOn) {
        const afterPosition = (await transaction.maximum(ClassChangeRecord, 'position')) ?? 0;
        await transaction.insert(FollowerRecord, {
          accountId,
          afterPosition,
          createdAt: clock.now(),
        });
        await retractions.reinstate(transaction, 'VARIANT_NOTICES', [accountId]);
      } else {
        await transaction.delete(FollowerRecord, { accountId });
        await retractions.record(transaction, 'VARIANT_NOTICES', [accountId]);
      }
    });
  }

  async novelties(ctx: Context, since: Date): Promise<Novelty[]> {
    const { changes } = await this.of(ctx.db, requireSession(ctx).accountId);
    return changes
      .filter(({ createdAt }) => createdAt > since)
      .map(({ cdnaChange, createdAt }) => ({
        kind: 'VARIANT',
        title: cdnaChange,
        language: null,
        page: `${PAGES.family}#notices`,
        at: createdAt,
      }));
  }

  /** One mail to a family, however many of its children and variants are concerned. It says only that something waits. */
  mail(db: EntityManager): Promise<void> {
    const { config, outbox } = this.platform;
    return db.transaction(async (transaction) => {
      const due = await transaction.query<Pick<Letter, 'recipient' | 'language' | 'accountId'>[]>(
        `WITH told AS (UPDATE class_changes SET is_told = true WHERE NOT is_told
           AND cdna_change IN (SELECT cdna_change FROM gene_variants WHERE published)
           RETURNING cdna_change, position)
         SELECT DISTINCT email AS recipient, language, accounts.id AS "accountId"
         FROM variant_followers follower
         JOIN accounts ON accounts.id = follower.account_id AND email_confirmed_at IS NOT NULL
         JOIN affected_people person ON person.account_id = accounts.id
         CROSS JOIN ${DNA_NAMES}
         JOIN told ON cdna_change = names.name AND position > after_position`,
      );
      for (const member of due) {
        const values = { link: `${siteUrl(config)}/${member.language}/${PAGES.family}#notices` };
        await outbox.queue(transaction, { ...member, template: 'somethingWaits', values });
      }
    });
  }
}
