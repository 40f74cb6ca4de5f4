import { Arg, Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import type { Page } from '../../../platform/db/paging';
import { Allow } from '../../../platform/graphql/allow';
import { PageArgs } from '../../../platform/graphql/page';
import { payload, Payload } from '../../../platform/graphql/payload';
import { ConversationService } from './conversation.service';
import {
  Conversation,
  ConversationMessage,
  ConversationMessagePage,
  ConversationPage,
  RequestPayload,
} from './conversation.types';
import { findOwn, listConversations, pageOfMessages, readConversation } from './reading';

@Resolver()
export class ConversationResolver {
  constructor(private readonly service: ConversationService) {}

  @Allow('OWN_ACCOUNT')
  @Query(() => ConversationPage, { description: 'Your requests and conversations, latest first.' })
  conversations(
    @Ctx() ctx: Context,
    @Args(() => PageArgs) args: PageArgs,
  ): Promise<Page<Conversation>> {
    return listConversations(ctx, args);
  }

  @Allow('OWN_ACCOUNT')
  @Query(() => Conversation, { nullable: true, description: 'One of yours.' })
  conversation(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<Conversation | null> {
    return readConversation(ctx, id);
  }

  @Allow('OWN_ACCOUNT')
  @Query(() => ConversationMessagePage, { description: 'Of one of yours, newest first.' })
  async conversationMessages(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Args(() => PageArgs) args: PageArgs,
  ): Promise<Page<ConversationMessage>> {
    return pageOfMessages(ctx.db, await findOwn(ctx.db, ctx, id), args);
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => RequestPayload, { description: 'Asks a family to talk. At most five a day.' })
  conversationRequest(
    @Ctx() ctx: Context,
    @Arg('cardId', () => ID) cardId: string,
    @Arg('note', () => String) note: string,
  ): Promise<RequestPayload> {
    return payload(ctx, async () => ({
      conversationId: await this.service.request(ctx, cardId, { note }),
    }));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => Payload, { description: 'Answers a request. The asker never learns of a no.' })
  conversationAnswer(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('accepts', () => Boolean) accepts: boolean,
  ): Promise<Payload> {
    return payload(ctx, () => this.service.answer(ctx, id, accepts));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => Payload, { description: 'Writes to a family, once both have said yes.' })
  conversationMessageSend(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('body', () => String) body: string,
  ): Promise<Payload> {
    return payload(ctx, () => this.service.send(ctx, id, { body }));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => Payload, { description: 'Notes that you have seen its messages.' })
  conversationRead(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<Payload> {
    return payload(ctx, () => this.service.markRead(ctx, id));
  }
}
