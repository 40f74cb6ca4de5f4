import { Arg, Ctx, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/access/context';
import { Allow } from '../../platform/graphql/allow';
import { listCenters } from './center.service';
import { OphthalmologicalCenter } from './center.types';

@Resolver()
export class CenterResolver {
  @Allow('READ_LIBRARY')
  @Query(() => [OphthalmologicalCenter], { description: 'Specialist centres, ordered by city.' })
  ophthalmologicalCenters(
    @Ctx() ctx: Context,
    @Arg('country', () => String, { nullable: true, description: 'Only those in this country.' })
    country?: string | null,
  ): Promise<OphthalmologicalCenter[]> {
    return listCenters(ctx, country);
  }
}
