import { MoreThan, type EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../../platform/access/context';
import type { Limit } from '../../../platform/access/throttle';
import { HOUR } from '../../../platform/clock';
import type { Novelty } from '../../../platform/contributions';
import { countRows, paginate, type Order, type Page } from '../../../platform/db/paging';
import { findById, firstVersion, nextVersion } from '../../../platform/db/records';
import type { Platform } from '../../../platform/feature';
import { InputError, validate } from '../../../platform/validation';
import type { Language } from '../../../shared/languages';
import { PAGES } from '../../../shared/paths';
import { cardSchema } from '../../../shared/validation/introductions';
import { lockCaller, memberOf, requireProvedAddress } from '../../accounts';
import { admittedCard, cardsSeenBy, ownCard } from '../access';
import { refresh, refreshPartners } from '../notices';
import { CardRecord } from './card.entity';
import { Card, CardInput, CardsArgs } from './card.types';
import { tellsTooMuch } from './telling-name';

/** Joining adds a consent record, which is kept. Leaving is never limited. */
const SAVES: Limit = { name: 'card', attempts: 30, per: HOUR };

/** Each outweighs all that come before it. */
const LIKENESSES = [
  'card.speaks_as = :ownSpeaker',
  'card.age_band = :ageBand',
  'card.country = :country',
  'card.languages && :languages',
];
const BEST_FIT: Order = {
  name: 'FIT',
  direction: 'DESC',
  key: LIKENESSES.map((likeness, at) => `${2 ** at} * CAST(${likeness} AS integer)`).join(' + '),
};
/** The same order among those who have every likeness, which an index can then give. */
const WHOLE_FIT: Order = { ...BEST_FIT, key: `CAST(${2 ** LIKENESSES.length - 1} AS integer)` };

/** One who was declined stays out of the asker's list, as anyone whom she has asked does. */
const IS_NEW_TO_HER = `card.id NOT IN (
  SELECT asked_id FROM conversations WHERE asker_id = :own
  UNION ALL SELECT asker_id FROM conversations WHERE asked_id = :own AND status <> 'DECLINED')`;

export class CardService {
  constructor(private readonly platform: Platform) {}

  async suggestions(
    ctx: Context,
    { speaksAs, helpsNewcomers, ...request }: CardsArgs,
  ): Promise<Page<Card>> {
    const own = await admittedCard(ctx.db, ctx);
    const {
      id = null,
      languages = [],
      country = '',
      ageBand = '',
      speaksAs: ownSpeaker = '',
    } = own ?? {};
    const query = cardsSeenBy(ctx.db, own).andWhere(IS_NEW_TO_HER, {
      own: id,
      languages,
      country,
      ageBand,
      ownSpeaker,
    });
    if (speaksAs) query.andWhere({ speaksAs });
    if (helpsNewcomers) query.andWhere({ helpsNewcomers });

    // These come before all others, so where they fill the page, the rest need not be ranked.
    const alike = query.clone().andWhere(LIKENESSES.join(' AND '));
    const page = await paginate(alike, request, WHOLE_FIT);
    if (!page.pageInfo.hasNextPage) return paginate(query, request, BEST_FIT);
    return {
      nodes: page.nodes,
      pageInfo: page.pageInfo,
      get totalCount() {
        return countRows(query);
      },
    };
  }

  /** Those who share a language with her, and came after she did. */
  async newcomers(ctx: Context, since: Date): Promise<Novelty[]> {
    const own = await admittedCard(ctx.db, ctx);
    if (!own) return [];
    const cards = await cardsSeenBy(ctx.db, own)
      .andWhere(IS_NEW_TO_HER, { own: own.id })
      .andWhere('card.languages && :languages', { languages: own.languages })
      .andWhere({ admittedAt: MoreThan(new Date(Math.max(+since, +own.admittedAt!))) })
      .orderBy('card.admitted_at', 'DESC')
      .limit(3)
      .getMany();
    return cards.map(({ name, admittedAt }) => ({
      kind: 'FAMILY',
      title: name,
      language: null,
      page: PAGES.introductions,
      at: admittedAt!,
    }));
  }

  async save(ctx: Context, input: CardInput): Promise<void> {
    const { clock, consents, throttle } = this.platform;
    const { accountId } = requireSession(ctx);
    await throttle.count(SAVES, accountId);
    await ctx.db.transaction(async (transaction) => {
      await lockCaller(transaction, ctx);
      await requireProvedAddress(transaction, accountId);
      const before = await ownCard(transaction, ctx);
      const kept = before && {
        ...before,
        name: before.newName ?? before.name,
        agreedToIntroductions: true,
      };
      const { agreedToIntroductions, ...values } = validate(cardSchema, {
        wantsMail: true,
        ...kept,
        ...input,
      });
      if (await tellsTooMuch(transaction, accountId, values.name)) {
        throw new InputError({ code: 'NAME_TELLS_TOO_MUCH', field: 'name' });
      }

      if (before) {
        const standing =
          before.status === 'ADMITTED'
            ? { name: before.name, newName: values.name === before.name ? null : values.name }
            : ({ status: 'WAITING', newName: null } as const);
        const version = nextVersion(before, null, clock.now());
        await transaction.update(CardRecord, before.id, { ...values, ...standing, ...version });
      } else {
        const state = { accountId, status: 'WAITING', hasNews: false } as const;
        await transaction.insert(CardRecord, { ...values, ...state, ...firstVersion(clock.now()) });
        await consents.record(transaction, {
          accountId,
          purpose: 'INTRODUCTIONS',
          granted: true,
          language: ctx.language,
        });
      }
      await refresh(transaction, accountId);
    });
  }

  leave(ctx: Context): Promise<void> {
    return ctx.db.transaction(async (transaction) => {
      await lockCaller(transaction, ctx);
      const card = await ownCard(transaction, ctx);
      if (card) await this.remove(transaction, card.id, ctx.language);
    });
  }

  /** Her conversations go with it, whole. */
  async remove(transaction: EntityManager, id: string, language?: Language): Promise<void> {
    const card = await findById(transaction, CardRecord, id);
    if (!card) return;
    const { accountId } = card;
    language ??= (await memberOf(transaction, accountId)).language;
    await this.platform.consents.record(transaction, {
      accountId,
      purpose: 'INTRODUCTIONS',
      granted: false,
      language,
    });
    await refreshPartners(transaction, id);
    await transaction.delete(CardRecord, id);
    await this.platform.retractions.record(transaction, 'CARD', [id]);
    await refresh(transaction, accountId);
  }
}
