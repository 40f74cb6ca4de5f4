import type { EntityManager } from 'typeorm';
import { object } from 'yup';
import type { Context } from '../../../platform/access/context';
import type { Clock } from '../../../platform/clock';
import { takeTurn } from '../../../platform/db/data-source';
import { findById, firstVersion, lockById, nextVersion } from '../../../platform/db/records';
import { recordReview, reviewStates } from '../../../platform/db/reviews';
import { translationStates, validateTranslated } from '../../../platform/db/translations';
import { announce } from '../../../platform/events/event-bus';
import { InputError, validate } from '../../../platform/validation';
import { CONTENT, MAX_ENTRIES, type ContentKind } from '../../../shared/validation/content';
import type { Multilingual } from '../../../shared/translations';
import { flag } from '../../../shared/validation/fields';
import { reviewSchema } from '../../../shared/validation/translations';
import { ContentEntryRecord } from '../entry.entity';
import { publishLegalVersion } from '../legal/legal.service';
import { currentTextOf, IN_ORDER } from '../reading';
import type { ContentEntry } from './entry.types';

type Columns = Multilingual & Pick<ContentEntryRecord, 'facts' | 'published'>;

function columnsOf(kind: ContentKind, input: object, before?: Columns): Columns {
  const { list, facts, words } = CONTENT[kind];
  const values = validateTranslated(
    { words, facts: object({ ...facts.fields, published: flag() }) },
    {
      ...before?.facts,
      published: before?.published,
      ...input,
      ...(list === 'fixed' && { published: true }),
    },
    before,
  );
  const { published, ...rest } = values.facts;
  return { ...values.written, facts: rest, published };
}

function present(entry: ContentEntryRecord): ContentEntry {
  return {
    ...entry,
    values: { ...entry.facts, ...entry.text },
    translations: translationStates(entry),
    reviews: reviewStates(entry.reviews, currentTextOf(entry)),
  };
}

function refuseFixed(kind: ContentKind): void {
  if (CONTENT[kind].list === 'fixed') throw new InputError({ code: 'FIXED_ENTRY' });
}

const entriesOf = (db: EntityManager, kind: ContentKind): Promise<ContentEntryRecord[]> =>
  db.find(ContentEntryRecord, { where: { kind }, order: IN_ORDER });

/** Edits are rare, so they simply take turns: positions and version numbers then cannot collide. */
function change<Result>(
  ctx: Context,
  write: (transaction: EntityManager) => Promise<Result>,
): Promise<Result> {
  return ctx.db.transaction(async (transaction) => {
    await takeTurn(transaction, 'content');
    const result = await write(transaction);
    // With no id, as anyone may listen, and the entry may be a draft.
    await announce(transaction, 'CONTENT', null);
    return result;
  });
}

export class ContentEntryService {
  constructor(private readonly clock: Clock) {}

  async list(ctx: Context, kind: ContentKind | null | undefined): Promise<ContentEntry[]> {
    const where = kind ? { kind } : {};
    return (await ctx.db.find(ContentEntryRecord, { where, order: IN_ORDER })).map(present);
  }

  async create(ctx: Context, kind: ContentKind, input: object): Promise<ContentEntry> {
    refuseFixed(kind);
    const columns = columnsOf(kind, input);
    return change(ctx, async (transaction) => {
      const others = await entriesOf(transaction, kind);
      if (others.length >= MAX_ENTRIES) {
        throw new InputError({ code: 'LIST_FULL', limit: MAX_ENTRIES });
      }
      const entry = await transaction.save(ContentEntryRecord, {
        ...columns,
        ...firstVersion(this.clock.now()),
        kind,
        slug: null,
        position: (others.at(-1)?.position ?? 0) + 1,
        reviews: {},
      });
      return present(entry);
    });
  }

  update(
    ctx: Context,
    id: string,
    input: object,
    expectedVersion?: number | null,
  ): Promise<ContentEntry> {
    return change(ctx, async (transaction) => {
      const before = await lockById(transaction, ContentEntryRecord, id);
      const changes = {
        ...columnsOf(before.kind, input, before),
        ...nextVersion(before, expectedVersion, this.clock.now()),
      };
      await transaction.update(ContentEntryRecord, id, changes);
      const entry = { ...before, ...changes };
      if (entry.kind === 'LEGAL_PAGE') await publishLegalVersion(transaction, entry);
      return present(entry);
    });
  }

  delete(ctx: Context, id: string): Promise<string> {
    return change(ctx, async (transaction) => {
      const entry = await lockById(transaction, ContentEntryRecord, id);
      refuseFixed(entry.kind);
      await transaction.delete(ContentEntryRecord, id);
      return entry.id;
    });
  }

  /** Changes places with its neighbour, if it has one. That is no edit, so open forms still save. */
  move(ctx: Context, id: string, direction: 'UP' | 'DOWN'): Promise<void> {
    return change(ctx, async (transaction) => {
      const entry = await findById(transaction, ContentEntryRecord, id);
      if (!entry) throw new InputError({ code: 'NOT_FOUND' });
      if (CONTENT[entry.kind].list !== 'ordered') throw new InputError({ code: 'FIXED_ENTRY' });
      const entries = await entriesOf(transaction, entry.kind);
      const at = entries.findIndex((other) => other.id === entry.id);
      const neighbour = entries[direction === 'UP' ? at - 1 : at + 1];
      if (!neighbour) return;
      await transaction.update(ContentEntryRecord, entry.id, { position: neighbour.position });
      await transaction.update(ContentEntryRecord, neighbour.id, { position: entry.position });
    });
  }

  /** Only of the versions that the admin had before her: nobody has read a later one. */
  async review(
    ctx: Context,
    seen: { id: string; version: number }[],
    input: object | null | undefined,
  ): Promise<void> {
    const review = input ? validate(reviewSchema, input) : null;
    if (seen.length > MAX_ENTRIES) throw new InputError({ code: 'LIST_FULL', limit: MAX_ENTRIES });
    await change(ctx, async (transaction) => {
      for (const { id, version } of seen) {
        const entry = await lockById(transaction, ContentEntryRecord, id);
        if (entry.version !== version) throw new InputError({ code: 'EDITED_ELSEWHERE' });
        const reviews = recordReview(entry.reviews, currentTextOf(entry), review);
        await transaction.update(ContentEntryRecord, id, { reviews });
      }
    });
  }
}
