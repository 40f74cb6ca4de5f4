import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import { payload } from '../../../platform/graphql/payload';
import type { ReferenceService } from './reference.service';
import { GeneReferencePayload, GeneReferenceSummary } from './reference.types';

@Resolver()
export class ReferenceResolver {
  constructor(private readonly service: ReferenceService) {}

  @Allow('MANAGE_VARIANTS')
  @Query(() => GeneReferenceSummary, { description: 'The reference sequence in use. For admins.' })
  geneReference(@Ctx() ctx: Context): Promise<GeneReferenceSummary> {
    return this.service.summary(ctx);
  }

  @Allow('MANAGE_VARIANTS')
  @Mutation(() => GeneReferencePayload, {
    description: 'Makes a GenBank mRNA record the reference.',
  })
  geneReferenceLoad(
    @Ctx() ctx: Context,
    @Arg('genBank', () => String, { description: 'The text of the record.' }) genBank: string,
    @Arg('dryRun', () => Boolean, { defaultValue: false, description: 'Only tell the effect.' })
    dryRun: boolean,
  ): Promise<GeneReferencePayload> {
    return payload(ctx, async () => ({ effect: await this.service.load(ctx, genBank, dryRun) }));
  }

  @Allow('MANAGE_VARIANTS')
  @Mutation(() => GeneReferencePayload, { description: 'Goes back to the built-in reference.' })
  geneReferenceReset(@Ctx() ctx: Context): Promise<GeneReferencePayload> {
    return payload(ctx, async () => ({ effect: await this.service.reset(ctx) }));
  }

  @Allow('MANAGE_VARIANTS')
  @Mutation(() => GeneReferencePayload, {
    description: 'Undoes the last change of reference, and the renames that it caused.',
  })
  geneReferenceUndo(
    @Ctx() ctx: Context,
    @Arg('changeId', () => ID) changeId: string,
  ): Promise<GeneReferencePayload> {
    return payload(ctx, async () => ({ effect: await this.service.undo(ctx, changeId) }));
  }
}
