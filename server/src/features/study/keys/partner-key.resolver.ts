import { Arg, Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import type { Page } from '../../../platform/db/paging';
import { Allow } from '../../../platform/graphql/allow';
import { PageArgs } from '../../../platform/graphql/page';
import { Payload, payload } from '../../../platform/graphql/payload';
import type { PartnerKeyService } from './partner-key.service';
import { PartnerKeyPage, PartnerKeyPayload, type PartnerKey } from './partner-key.types';

@Resolver()
export class PartnerKeyResolver {
  constructor(private readonly service: PartnerKeyService) {}

  @Allow('MANAGE_STUDIES')
  @Query(() => PartnerKeyPage, { description: 'Partners’ keys, newest first. For admins.' })
  partnerKeys(
    @Ctx() ctx: Context,
    @Args(() => PageArgs) args: PageArgs,
  ): Promise<Page<PartnerKey>> {
    return this.service.list(ctx, args);
  }

  @Allow('MANAGE_STUDIES')
  @Mutation(() => PartnerKeyPayload, { description: 'Makes a key for a research partner.' })
  partnerKeyCreate(
    @Ctx() ctx: Context,
    @Arg('name', () => String) name: string,
  ): Promise<PartnerKeyPayload> {
    return payload(ctx, async () => ({ key: await this.service.create(ctx, name) }));
  }

  @Allow('MANAGE_STUDIES')
  @Mutation(() => Payload, { description: 'Ends a key, at once and for good.' })
  partnerKeyRevoke(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<Payload> {
    return payload(ctx, () => this.service.revoke(ctx, id));
  }
}
