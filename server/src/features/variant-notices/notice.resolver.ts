import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { requireSession, type Context } from '../../platform/access/context';
import { Allow } from '../../platform/graphql/allow';
import { Payload, payload } from '../../platform/graphql/payload';
import { NoticeService } from './notice.service';
import { VariantNotices } from './notice.types';

@Resolver()
export class NoticeResolver {
  constructor(private readonly service: NoticeService) {}

  @Allow('OWN_ACCOUNT')
  @Query(() => VariantNotices, { description: 'News of your family’s variants.' })
  variantNotices(@Ctx() ctx: Context): Promise<VariantNotices> {
    return this.service.of(ctx.db, requireSession(ctx).accountId);
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => Payload, {
    description:
      'Asks to be told when one of them enters the library or changes class, or not to be.',
  })
  variantNoticesSet(
    @Ctx() ctx: Context,
    @Arg('isOn', () => Boolean) isOn: boolean,
  ): Promise<Payload> {
    return payload(ctx, () => this.service.set(ctx, isOn));
  }
}
