import { Arg, Args, Ctx, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import type { Page } from '../../../platform/db/paging';
import { Allow } from '../../../platform/graphql/allow';
import { ChangeEvent, Live } from '../../../platform/graphql/live';
import { payload, Payload } from '../../../platform/graphql/payload';
import { ownCard } from '../access';
import { CardService } from './card.service';
import { Card, CardInput, CardPage, CardsArgs, OwnCard } from './card.types';

@Resolver()
export class CardResolver {
  constructor(private readonly service: CardService) {}

  @Allow('OWN_ACCOUNT')
  @Query(() => OwnCard, { nullable: true, description: 'Null until you opt in to introductions.' })
  ownCard(@Ctx() ctx: Context): Promise<OwnCard | null> {
    return ownCard(ctx.db, ctx);
  }

  @Allow('OWN_ACCOUNT')
  @Query(() => CardPage, {
    description:
      'Families to meet: by a shared language, then country, then age. Empty until your card is admitted.',
  })
  cards(@Ctx() ctx: Context, @Args(() => CardsArgs) args: CardsArgs): Promise<Page<Card>> {
    return this.service.suggestions(ctx, args);
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => Payload, {
    description: 'Opts in, or edits your card. It needs a confirmed address.',
  })
  cardSave(@Ctx() ctx: Context, @Arg('input', () => CardInput) input: CardInput): Promise<Payload> {
    return payload(ctx, () => this.service.save(ctx, input));
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => Payload, { description: 'Leaves: deletes your card and your conversations.' })
  cardDelete(@Ctx() ctx: Context): Promise<Payload> {
    return payload(ctx, () => this.service.leave(ctx));
  }

  @Live(['OWN_INTRODUCTIONS'], 'Your card, or one of your requests or conversations, changed.')
  introductionsChanged(@Root() change: ChangeEvent): ChangeEvent {
    return change;
  }
}
