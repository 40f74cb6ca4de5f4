import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import type { GeneReference } from '../../../shared/genetics';
import type { MutationType } from '../../../shared/validation/gene-variant';
import type { GeneReferences } from '../gene-references';
import type { GeneVariantRecord } from '../gene-variant.entity';
import { GeneVariant, MutationTypeEnum } from '../gene-variant.types';
import { computedType } from './matching';

@Resolver(() => GeneVariant)
export class ComputedTypeResolver {
  /** A page of variants asks the database for the reference once. */
  private readonly byRequest = new WeakMap<Context, Promise<GeneReference>>();

  constructor(private readonly references: GeneReferences) {}

  @FieldResolver(() => MutationTypeEnum, {
    nullable: true,
    description: 'The kind of change that follows from the name. Null if it cannot be worked out.',
  })
  async computedMutationType(
    @Root() variant: GeneVariantRecord,
    @Ctx() ctx: Context,
  ): Promise<MutationType | null> {
    const reference = this.byRequest.get(ctx) ?? this.references.current(ctx.db);
    this.byRequest.set(ctx, reference);
    return computedType(variant, await reference);
  }
}
