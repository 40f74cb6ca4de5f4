import { Arg, Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { requireSession, type Context } from '../../../platform/access/context';
import type { Page } from '../../../platform/db/paging';
import { Allow } from '../../../platform/graphql/allow';
import { ExpectedVersion } from '../../../platform/graphql/fields';
import { PageArgs } from '../../../platform/graphql/page';
import { payload, Payload } from '../../../platform/graphql/payload';
import { ConversationMessage, ConversationMessagePage } from '../conversations/conversation.types';
import { BlockService, blocksOf, endedConversations } from './block.service';
import { ReviewService } from './review.service';
import {
  CardBlock,
  CardReport,
  CardReportPage,
  CardToReview,
  CardToReviewPage,
  DecisionEnum,
  EndedConversation,
  type CardDecision,
} from './safety.types';

@Resolver()
export class SafetyResolver {
  constructor(
    private readonly blocks: BlockService,
    private readonly reviews: ReviewService,
  ) {}

  @Allow('OWN_ACCOUNT')
  @Query(() => [CardBlock], { description: 'Those whom you have blocked.' })
  cardBlocks(@Ctx() ctx: Context): Promise<CardBlock[]> {
    return blocksOf(ctx.db, requireSession(ctx).accountId);
  }

  @Allow('OWN_ACCOUNT')
  @Query(() => [EndedConversation], { description: 'Latest first.' })
  endedConversations(@Ctx() ctx: Context): Promise<EndedConversation[]> {
    return endedConversations(ctx);
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => Payload, { description: 'Hides you and her from each other. She is not told.' })
  cardBlock(@Ctx() ctx: Context, @Arg('cardId', () => ID) cardId: string): Promise<Payload> {
    return payload(ctx, () => this.blocks.block(ctx, cardId));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => Payload, { description: 'Ends a block.' })
  cardUnblock(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<Payload> {
    return payload(ctx, () => this.blocks.unblock(ctx, id));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => Payload, {
    description: 'Blocks her, and lets the admins read your conversation.',
  })
  cardReport(
    @Ctx() ctx: Context,
    @Arg('cardId', () => ID) cardId: string,
    @Arg('reason', () => String) reason: string,
  ): Promise<Payload> {
    return payload(ctx, () => this.blocks.report(ctx, cardId, { reason }));
  }

  @Allow('MANAGE_INTRODUCTIONS')
  @Query(() => CardToReviewPage, { description: 'Cards, newest first. For admins.' })
  cardsToReview(
    @Ctx() ctx: Context,
    @Arg('onlyWaiting', () => Boolean, { defaultValue: true }) onlyWaiting: boolean,
    @Args(() => PageArgs) args: PageArgs,
  ): Promise<Page<CardToReview>> {
    return this.reviews.cards(ctx, onlyWaiting, args);
  }

  @Allow('MANAGE_INTRODUCTIONS')
  @Mutation(() => Payload, { description: 'Admits a card, or does not.' })
  cardDecide(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('decision', () => DecisionEnum) decision: CardDecision,
    @ExpectedVersion() expectedVersion?: number | null,
  ): Promise<Payload> {
    return payload(ctx, () => this.reviews.decide(ctx, id, decision, expectedVersion));
  }

  @Allow('MANAGE_INTRODUCTIONS')
  @Query(() => CardReportPage, { description: 'Open reports, newest first. For admins.' })
  cardReports(
    @Ctx() ctx: Context,
    @Args(() => PageArgs) args: PageArgs,
  ): Promise<Page<CardReport>> {
    return this.reviews.reports(ctx, args);
  }

  @Allow('MANAGE_INTRODUCTIONS')
  @Query(() => ConversationMessagePage, {
    description: 'The conversation of an open report. Each read is audited.',
  })
  cardReportMessages(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Args(() => PageArgs) args: PageArgs,
  ): Promise<Page<ConversationMessage>> {
    return this.reviews.messages(ctx, id, args);
  }

  @Allow('MANAGE_INTRODUCTIONS')
  @Mutation(() => Payload, {
    description: 'Closes a report, and with it the conversation to staff.',
  })
  cardReportClose(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<Payload> {
    return payload(ctx, () => this.reviews.close(ctx, id));
  }
}
