import { Arg, Ctx, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import type { CheckService } from './check.service';
import { GeneVariantCheck, GeneVariantCheckInput } from './check.types';

@Resolver()
export class CheckResolver {
  constructor(private readonly service: CheckService) {}

  @Allow('MANAGE_VARIANTS')
  @Query(() => GeneVariantCheck, { description: 'Checks the names of a variant. For admins.' })
  geneVariantCheck(
    @Ctx() ctx: Context,
    @Arg('input', () => GeneVariantCheckInput) input: GeneVariantCheckInput,
  ): Promise<GeneVariantCheck> {
    return this.service.check(ctx, input);
  }
}
