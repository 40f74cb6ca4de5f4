import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import { Payload, payload } from '../../../platform/graphql/payload';
import { GeneReferences } from '../gene-references';
import { describeDataset } from './dataset';
import { ReleaseService } from './release.service';
import { GeneVariantDataset, GeneVariantRelease, GeneVariantReleasePayload } from './release.types';

@Resolver()
export class ReleaseResolver {
  constructor(
    private readonly service: ReleaseService,
    private readonly references: GeneReferences,
  ) {}

  @Allow('PUBLIC')
  @Query(() => GeneVariantDataset, { description: 'What the library holds, and its licence.' })
  geneVariantDataset(@Ctx() ctx: Context): Promise<GeneVariantDataset> {
    return describeDataset(ctx, this.references);
  }

  @Allow('PUBLIC')
  @Query(() => [GeneVariantRelease], { description: 'The library’s releases, newest first.' })
  geneVariantReleases(@Ctx() ctx: Context): Promise<GeneVariantRelease[]> {
    return this.service.list(ctx);
  }

  @Allow('MANAGE_VARIANTS')
  @Mutation(() => GeneVariantReleasePayload, {
    description: 'Fixes the published library as a release.',
  })
  geneVariantReleaseCreate(@Ctx() ctx: Context): Promise<GeneVariantReleasePayload> {
    return payload(ctx, async () => ({ name: await this.service.create(ctx) }));
  }

  @Allow('MANAGE_VARIANTS')
  @Mutation(() => Payload, { description: 'Deletes a release’s files for good.' })
  geneVariantReleaseWithdraw(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<Payload> {
    return payload(ctx, () =>
      ctx.db.transaction((transaction) => this.service.withdraw(transaction, id)),
    );
  }
}
