import { Arg, Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import type { Page } from '../../../platform/db/paging';
import { Allow } from '../../../platform/graphql/allow';
import { DeletePayload, payload } from '../../../platform/graphql/payload';
import type { SubscribersService } from './subscribers.service';
import {
  NewsletterSubscriberPage,
  SubscribersArgs,
  type NewsletterSubscriber,
} from './subscribers.types';

@Resolver()
export class SubscribersResolver {
  constructor(private readonly service: SubscribersService) {}

  @Allow('MANAGE_NEWSLETTER')
  @Query(() => NewsletterSubscriberPage, { description: 'Newest first. For admins.' })
  newsletterSubscribers(
    @Ctx() ctx: Context,
    @Args(() => SubscribersArgs) args: SubscribersArgs,
  ): Promise<Page<NewsletterSubscriber>> {
    return this.service.list(ctx, args);
  }

  @Allow('MANAGE_NEWSLETTER')
  @Mutation(() => DeletePayload, {
    description: 'Takes someone off the list, as if she had left it.',
  })
  newsletterSubscriberDelete(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<DeletePayload> {
    return payload(ctx, async () => ({ deletedId: await this.service.remove(ctx, id) }));
  }
}
