import { Arg, Ctx, ID, Int, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import { Payload, payload } from '../../../platform/graphql/payload';
import type { PublishingService } from './publishing.service';

@Resolver()
export class PublishingResolver {
  constructor(private readonly service: PublishingService) {}

  @Allow('MANAGE_VARIANTS')
  @Mutation(() => Payload, { description: 'Publishes up to 500 variants: all of them, or none.' })
  geneVariantsPublish(
    @Ctx() ctx: Context,
    @Arg('ids', () => [ID]) ids: string[],
    @Arg('expectedVersions', () => [Int], {
      nullable: true,
      description: 'In the order of the ids. Fails with EDITED_ELSEWHERE if one has changed.',
    })
    versions?: number[] | null,
  ): Promise<Payload> {
    return payload(ctx, () => this.service.set(ctx, ids, true, versions));
  }

  @Allow('MANAGE_VARIANTS')
  @Mutation(() => Payload, { description: 'Makes drafts of up to 500 variants: all, or none.' })
  geneVariantsWithdraw(
    @Ctx() ctx: Context,
    @Arg('ids', () => [ID]) ids: string[],
  ): Promise<Payload> {
    return payload(ctx, () => this.service.set(ctx, ids, false));
  }
}
