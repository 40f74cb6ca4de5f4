import { Ctx, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import { Payload, payload } from '../../../platform/graphql/payload';
import { RegisterCounts, RegisterSize } from './counts.types';
import type { SnapshotService } from './snapshot.service';

@Resolver()
export class CountsResolver {
  constructor(private readonly service: SnapshotService) {}

  @Allow('READ_REGISTER_COUNTS')
  @Query(() => RegisterCounts, {
    nullable: true,
    description:
      'Rounded counts of the study register; null before the first snapshot. Needs a partner’s key, as `Authorization: Bearer KEY`.',
  })
  registerCounts(@Ctx() ctx: Context): Promise<RegisterCounts | null> {
    return this.service.latest(ctx);
  }

  @Allow('PUBLIC')
  @Query(() => RegisterSize, {
    nullable: true,
    description: 'How many families the study register has. Null before the first snapshot.',
  })
  registerSize(@Ctx() ctx: Context): Promise<RegisterSize | null> {
    return this.service.latest(ctx);
  }

  @Allow('MANAGE_STUDIES')
  @Mutation(() => Payload, {
    description: 'Renews the partners’ counts now, if five families have joined or five have left.',
  })
  registerSnapshotTake(@Ctx() ctx: Context): Promise<Payload> {
    return payload(ctx, () => this.service.takeNow(ctx));
  }
}
