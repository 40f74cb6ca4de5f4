import { Arg, Ctx, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import { GeneVariantProfile } from './class-change.types';
import { ProfileService } from './profile.service';

@Resolver()
export class ProfileResolver {
  constructor(private readonly service: ProfileService) {}

  @Allow('PUBLIC')
  @Query(() => GeneVariantProfile, {
    nullable: true,
    description: 'One published variant, with how its class has changed.',
  })
  geneVariantProfile(
    @Ctx() ctx: Context,
    @Arg('nameOrId', () => String, { description: 'A DNA name in any spelling, or an id.' })
    nameOrId: string,
  ): Promise<GeneVariantProfile | null> {
    return this.service.at(ctx, nameOrId);
  }
}
