import { Arg, Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import type { Page } from '../../../platform/db/paging';
import { Allow } from '../../../platform/graphql/allow';
import { PageArgs } from '../../../platform/graphql/page';
import { Payload, payload } from '../../../platform/graphql/payload';
import type { CorrectionService } from './correction.service';
import { GeneVariantCorrectionPage, type GeneVariantCorrection } from './correction.types';

@Resolver()
export class CorrectionResolver {
  constructor(private readonly service: CorrectionService) {}

  @Allow('MANAGE_VARIANTS')
  @Query(() => GeneVariantCorrectionPage, { description: 'The corrections on offer. For admins.' })
  geneVariantCorrections(
    @Ctx() ctx: Context,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<GeneVariantCorrection>> {
    return this.service.list(ctx, page);
  }

  @Allow('MANAGE_VARIANTS')
  @Mutation(() => Payload, { description: 'Takes a correction, or keeps the variant as it is.' })
  geneVariantCorrectionSettle(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('accept', () => Boolean) accept: boolean,
  ): Promise<Payload> {
    return payload(ctx, () => this.service.settle(ctx, id, accept));
  }
}
