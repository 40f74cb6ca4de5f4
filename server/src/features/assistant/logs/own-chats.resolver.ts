import { Ctx, Int, Mutation, Query, Resolver } from 'type-graphql';
import { requireSession, type Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import { Payload, payload } from '../../../platform/graphql/payload';
import type { ChatLogService } from './chat-log.service';

@Resolver()
export class OwnChatsResolver {
  constructor(private readonly service: ChatLogService) {}

  @Allow('OWN_ACCOUNT')
  @Query(() => Int, { description: 'How many of your questions to the assistant are kept.' })
  ownChatCount(@Ctx() ctx: Context): Promise<number> {
    return this.service.countOf(ctx.db, requireSession(ctx).accountId);
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => Payload, { description: 'Deletes your questions, and the replies to them.' })
  ownChatsDelete(@Ctx() ctx: Context): Promise<Payload> {
    return payload(ctx, () => this.service.deleteOwn(ctx));
  }
}
