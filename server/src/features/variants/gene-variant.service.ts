import { can, type Context } from '../../platform/access/context';
import type { Clock } from '../../platform/clock';
import { paginate, type Page } from '../../platform/db/paging';
import { findById, firstVersion, lockById, nextVersion } from '../../platform/db/records';
import { announcePublishable } from '../../platform/events/event-bus';
import { validate } from '../../platform/validation';
import { geneVariantSchema, type GeneVariantValues } from '../../shared/validation/gene-variant';
import { GeneVariantRecord } from './gene-variant.entity';
import { applyFilter } from './gene-variant.filter';
import { orderBy } from './gene-variant.order';
import type { Gene, GeneVariantInput, GeneVariantsArgs } from './gene-variant.types';

const MAX_PAGE_SIZE = 500;

export class GeneVariantService {
  constructor(
    readonly gene: Gene,
    private readonly clock: Clock,
  ) {}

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
    return paginate(query, args, order, MAX_PAGE_SIZE);
  }

  async find(ctx: Context, id: string): Promise<GeneVariantRecord | null> {
    const variant = await findById(ctx.db, GeneVariantRecord, id);
    return variant?.published || can(ctx, 'MANAGE_VARIANTS') ? variant : null;
  }

  create(ctx: Context, input: GeneVariantInput): Promise<GeneVariantRecord> {
    const values = { ...this.columnsOf(input), ...firstVersion(this.clock.now()) };
    return ctx.db.transaction(async (transaction) => {
      const variant = await transaction.save(GeneVariantRecord, values);
      await announcePublishable(transaction, 'GENE_VARIANT', variant.id, variant);
      return variant;
    });
  }

  update(
    ctx: Context,
    id: string,
    input: GeneVariantInput,
    expectedVersion?: number | null,
  ): Promise<GeneVariantRecord> {
    return ctx.db.transaction(async (transaction) => {
      const before = await lockById(transaction, GeneVariantRecord, id);
      const changes = {
        ...this.columnsOf({ ...before, ...input }),
        ...nextVersion(before, expectedVersion, this.clock.now()),
      };
      await transaction.update(GeneVariantRecord, id, changes);
      await announcePublishable(transaction, 'GENE_VARIANT', before.id, before, changes);
      return { ...before, ...changes };
    });
  }

  delete(ctx: Context, id: string): Promise<string> {
    return ctx.db.transaction(async (transaction) => {
      const variant = await lockById(transaction, GeneVariantRecord, id);
      await transaction.delete(GeneVariantRecord, id);
      await announcePublishable(transaction, 'GENE_VARIANT', variant.id, variant);
      return variant.id;
    });
  }

  columnsOf(input: object): GeneVariantValues & { transcriptReference: string } {
    const values = validate(geneVariantSchema, input);
    return { ...values, transcriptReference: values.transcriptReference ?? this.gene.transcript };
  }
}
