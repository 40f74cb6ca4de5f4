import { Arg, Args, Ctx, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import type { Page } from '../../../platform/db/paging';
import { Allow } from '../../../platform/graphql/allow';
import { Cacheable } from '../../../platform/graphql/cacheable';
import type { LookupService } from './lookup.service';
import { GeneVariantLookup } from './lookup.types';
import type { ProteinMapService } from './protein-map.service';
import { ProteinMap } from './protein-map.types';
import { listWithdrawals } from './withdrawal.service';
import {
  GeneVariantWithdrawalPage,
  WithdrawalsArgs,
  type GeneVariantWithdrawal,
} from './withdrawal.types';

@Resolver()
export class LibraryResolver {
  constructor(
    private readonly lookups: LookupService,
    private readonly maps: ProteinMapService,
  ) {}

  @Allow('PUBLIC')
  @Query(() => GeneVariantLookup, {
    description: 'Finds the published variants that a text names, however they are spelled.',
  })
  geneVariantLookup(
    @Ctx() ctx: Context,
    @Arg('text', () => String, { description: 'Never logged or kept. Send it by POST.' })
    text: string,
    @Arg('secondText', () => String, {
      nullable: true,
      description: 'A second variant. The same one as in `text` means that it was found twice.',
    })
    secondText?: string | null,
  ): Promise<GeneVariantLookup> {
    return this.lookups.lookUp(ctx, secondText?.trim() ? [text, secondText] : [text]);
  }

  @Allow('PUBLIC')
  @Query(() => String, { description: 'The sequence that names are read against, as JSON.' })
  geneReferenceJson(@Ctx() ctx: Context): Promise<string> {
    return this.lookups.reference(ctx);
  }

  @Allow('PUBLIC')
  @Cacheable()
  @Query(() => GeneVariantWithdrawalPage, {
    description: 'What to drop from a copy, oldest first. A republished variant leaves this list.',
  })
  geneVariantWithdrawals(
    @Ctx() ctx: Context,
    @Args(() => WithdrawalsArgs) args: WithdrawalsArgs,
  ): Promise<Page<GeneVariantWithdrawal>> {
    return listWithdrawals(ctx, args);
  }

  @Allow('PUBLIC')
  @Cacheable()
  @Query(() => ProteinMap, { description: 'The protein’s regions, and the variants along it.' })
  proteinMap(@Ctx() ctx: Context): Promise<ProteinMap> {
    return this.maps.draw(ctx);
  }
}
