import { Arg, Args, Ctx, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/access/context';
import type { Page } from '../../platform/db/paging';
import { Allow } from '../../platform/graphql/allow';
import { Live, type ChangeEvent } from '../../platform/graphql/live';
import { DeletePayload, payload } from '../../platform/graphql/payload';
import type { InviteeService } from './invitee.service';
import {
  InviteeLinkInput,
  InviteeLinkPayload,
  InviteePage,
  InviteesArgs,
  InviteesRemindPayload,
  SignUpPrefill,
  type Invitee,
} from './invitee.types';

@Resolver()
export class InviteeResolver {
  constructor(private readonly service: InviteeService) {}

  @Allow('PUBLIC')
  @Query(() => SignUpPrefill, {
    nullable: true,
    description: 'Null if the invitation is spent or has lapsed.',
  })
  async signUpPrefill(
    @Ctx() ctx: Context,
    @Arg('token', () => String) token: string,
  ): Promise<SignUpPrefill | null> {
    const invitee = await this.service.find(ctx.db, token);
    return invitee && { ...invitee.prefill, email: invitee.email };
  }

  @Allow('MANAGE_USERS')
  @Query(() => InviteePage, { description: 'Those who were invited to join, newest first.' })
  invitees(
    @Ctx() ctx: Context,
    @Args(() => InviteesArgs) args: InviteesArgs,
  ): Promise<Page<Invitee>> {
    return this.service.list(ctx, args);
  }

  @Allow('MANAGE_USERS')
  @Query(() => Int, {
    description: 'How many have left an invitation unanswered for a week, and had no reminder.',
  })
  inviteesToRemind(@Ctx() ctx: Context): Promise<number> {
    return this.service.countDueForReminder(ctx.db);
  }

  @Allow('MANAGE_USERS')
  @Mutation(() => InviteeLinkPayload, { description: 'Makes an invitation for you to hand over.' })
  inviteeLinkCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => InviteeLinkInput) input: InviteeLinkInput,
  ): Promise<InviteeLinkPayload> {
    return payload(ctx, async () => ({ link: await this.service.createLink(ctx, input) }));
  }

  @Allow('MANAGE_USERS')
  @Mutation(() => InviteesRemindPayload, {
    description: 'Reminds one person or, with no id, all of inviteesToRemind.',
  })
  inviteesRemind(
    @Ctx() ctx: Context,
    @Arg('id', () => ID, { nullable: true }) id?: string | null,
  ): Promise<InviteesRemindPayload> {
    return payload(ctx, async () => ({ reminded: await this.service.remind(ctx, id) }));
  }

  @Allow('MANAGE_USERS')
  @Mutation(() => DeletePayload, { description: 'Forgets an invitation, and ends its link.' })
  inviteeDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<DeletePayload> {
    return payload(ctx, async () => ({ deletedId: await this.service.remove(ctx, id) }));
  }

  @Live(['INVITEE'], 'Someone was invited, reminded or forgotten, or has joined.')
  inviteeChanged(@Root() change: ChangeEvent): ChangeEvent {
    return change;
  }
}
