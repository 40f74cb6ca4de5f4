import { Arg, Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/access/context';
import type { Page } from '../../platform/db/paging';
import { Allow } from '../../platform/graphql/allow';
import { PageArgs } from '../../platform/graphql/page';
import { DeletePayload, payload } from '../../platform/graphql/payload';
import { RefusedAddressPage, type RefusedAddress } from './failed-mail.types';
import type { RefusedAddressService } from './refused-address.service';

@Resolver()
export class RefusedAddressResolver {
  constructor(private readonly service: RefusedAddressService) {}

  @Allow('MANAGE_SITE')
  @Query(() => RefusedAddressPage, { description: 'Newest first. For admins.' })
  refusedAddresses(
    @Ctx() ctx: Context,
    @Args(() => PageArgs) args: PageArgs,
  ): Promise<Page<RefusedAddress>> {
    return this.service.list(ctx, args);
  }

  @Allow('MANAGE_SITE')
  @Mutation(() => DeletePayload, { description: 'Lets a refused address be mailed again.' })
  refusedAddressDelete(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<DeletePayload> {
    return payload(ctx, async () => ({ deletedId: await this.service.delete(ctx, id) }));
  }
}
