import { can, type Context } from '../../platform/access/context';
import type { Clock } from '../../platform/clock';
import { paginate, selectPlainRows, type Page } from '../../platform/db/paging';
import { findById, firstVersion, lockById, nextVersion } from '../../platform/db/records';
import { announcePublishable } from '../../platform/events/event-bus';
import { attributed } from './classes/attribution';
import { checkIsOnlyRecord } from './duplicates';
import { followingRename } from './following';
import type { GeneReferences } from './gene-references';
import { GeneVariantRecord } from './gene-variant.entity';
import { applyFilter } from './gene-variant.filter';
import { orderBy } from './gene-variant.order';
import type { Gene, GeneVariantInput, GeneVariantsArgs } from './gene-variant.types';
import { authorOf, recordRevisions } from './history/revisions';
import { columnsOf } from './stored-name';

const MAX_PAGE_SIZE = 500;

export class GeneVariantService {
  constructor(
    private readonly references: GeneReferences,
    private readonly clock: Clock,
  ) {}

  gene(ctx: Context): Promise<Gene> {
    return this.references.current(ctx.db);
  }

  list(
    ctx: Context,
    args: GeneVariantsArgs,
    scope: 'published' | 'all',
  ): Promise<Page<GeneVariantRecord>> {
    const query = ctx.db.createQueryBuilder(GeneVariantRecord, 'variant');
    if (scope === 'published') query.where('variant.published');
    applyFilter(query, args.filter ?? {});
    const order = args.orderBy
      ? orderBy(args.orderBy.field, args.orderBy.direction ?? 'ASC')
      : orderBy('CREATED_AT', 'DESC');
    return paginate(query, args, order, MAX_PAGE_SIZE, selectPlainRows(query));
  }

  async find(ctx: Context, id: string): Promise<GeneVariantRecord | null> {
    const variant = await findById(ctx.db, GeneVariantRecord, id);
    return variant?.published || can(ctx, 'MANAGE_VARIANTS') ? variant : null;
  }

  create(
    ctx: Context,
    input: GeneVariantInput,
    isAnotherRecord: boolean,
  ): Promise<GeneVariantRecord> {
    return ctx.db.transaction(async (transaction) => {
      const values = columnsOf(input, await this.references.current(transaction));
      if (!isAnotherRecord) await checkIsOnlyRecord(transaction, values.cdnaChange);
      const variant = await transaction.save(GeneVariantRecord, {
        ...values,
        ...firstVersion(this.clock.now()),
      });
      await recordRevisions(transaction, authorOf(ctx, 'FORM'), [{ before: null, after: variant }]);
      await announcePublishable(transaction, 'GENE_VARIANT', variant.id, variant);
      return variant;
    });
  }

  update(
    ctx: Context,
    id: string,
    input: GeneVariantInput,
    {
      expectedVersion,
      isAnotherRecord,
    }: { expectedVersion?: number | null; isAnotherRecord: boolean },
  ): Promise<GeneVariantRecord> {
    return ctx.db.transaction(async (transaction) => {
      const before = await lockById(transaction, GeneVariantRecord, id);
      const reference = await this.references.current(transaction);
      const edited = { ...before, ...input };
      const following = followingRename(before, columnsOf(edited, reference), reference);
      const columns = columnsOf({ ...edited, ...following }, reference);
      const version = nextVersion(before, expectedVersion, this.clock.now());
      const changes = { ...attributed(before, columns), ...version };
      if (changes.cdnaChange !== before.cdnaChange && !isAnotherRecord) {
        await checkIsOnlyRecord(transaction, changes.cdnaChange);
      }
      await transaction.update(GeneVariantRecord, id, changes);
      await announcePublishable(transaction, 'GENE_VARIANT', before.id, before, changes);
      const after = { ...before, ...changes };
      await recordRevisions(transaction, authorOf(ctx, 'FORM'), [{ before, after }]);
      return after;
    });
  }
}
