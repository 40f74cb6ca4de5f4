import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import { Payload, payload } from '../../../platform/graphql/payload';
import type { SubscriptionService } from './subscription.service';

@Resolver()
export class SubscriptionResolver {
  constructor(private readonly service: SubscriptionService) {}

  @Allow('PUBLIC')
  @Mutation(() => Payload, {
    description: 'Mails a link to confirm. The answer is the same for a known address.',
  })
  newsletterSubscribe(
    @Ctx() ctx: Context,
    @Arg('email', () => String) email: string,
  ): Promise<Payload> {
    return payload(ctx, () => this.service.request(ctx, email));
  }

  @Allow('PUBLIC')
  @Mutation(() => Payload, { description: 'Spends the mailed link, and joins the list.' })
  newsletterConfirm(
    @Ctx() ctx: Context,
    @Arg('token', () => String) token: string,
  ): Promise<Payload> {
    return payload(ctx, () => this.service.confirm(ctx, token));
  }

  @Allow('PUBLIC')
  @Mutation(() => Payload, {
    description: 'Leaves the list, with the token that an issue carries.',
  })
  newsletterUnsubscribe(
    @Ctx() ctx: Context,
    @Arg('token', () => String) token: string,
  ): Promise<Payload> {
    return payload(ctx, () => this.service.unsubscribe(ctx, token));
  }
}
