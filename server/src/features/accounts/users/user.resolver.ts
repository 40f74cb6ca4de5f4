import { Arg, Args, Ctx, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import type { Page } from '../../../platform/db/paging';
import { Allow } from '../../../platform/graphql/allow';
import { Live, type ChangeEvent } from '../../../platform/graphql/live';
import { Payload, payload } from '../../../platform/graphql/payload';
import type { Role } from '../../../shared/permissions';
import type { UserService } from './user.service';
import {
  ProfileInput,
  RoleEnum,
  UserPage,
  UserPayload,
  UsersArgs,
  UserStats,
  Viewer,
  ViewerPayload,
  type User,
} from './user.types';

@Resolver()
export class UserResolver {
  constructor(private readonly service: UserService) {}

  @Allow('PUBLIC')
  @Query(() => Viewer, { nullable: true, description: 'Who is calling. Null for a visitor.' })
  viewer(@Ctx() ctx: Context): Promise<Viewer | null> {
    return this.service.viewer(ctx);
  }

  @Allow('OWN_ACCOUNT')
  @Mutation(() => ViewerPayload, { description: 'Edits your own profile.' })
  profileUpdate(
    @Ctx() ctx: Context,
    @Arg('input', () => ProfileInput) input: ProfileInput,
  ): Promise<ViewerPayload> {
    return payload(ctx, () =>
      this.service.viewerAfter(ctx, this.service.updateProfile(ctx, input)),
    );
  }

  @Live(['OWN_ACCOUNT'], 'Your own role, profile or sessions changed.')
  viewerChanged(@Root() change: ChangeEvent): ChangeEvent {
    return change;
  }

  @Allow('MANAGE_USERS')
  @Query(() => UserPage, { description: 'All accounts, newest first. For admins.' })
  users(@Ctx() ctx: Context, @Args(() => UsersArgs) args: UsersArgs): Promise<Page<User>> {
    return this.service.list(ctx, args);
  }

  @Allow('MANAGE_USERS')
  @Query(() => UserStats, { description: 'The counters of the admin panel.' })
  userStats(@Ctx() ctx: Context): Promise<UserStats> {
    return this.service.stats(ctx);
  }

  @Allow('MANAGE_USERS')
  @Mutation(() => UserPayload, { description: 'Gives a role. The last admin cannot be demoted.' })
  userRoleUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('role', () => RoleEnum) role: Role,
  ): Promise<UserPayload> {
    return payload(ctx, async () => ({ user: await this.service.setRole(ctx, id, role) }));
  }

  @Allow('MANAGE_USERS')
  @Mutation(() => UserPayload, {
    description: 'Lets her translate into a language or, with none, no longer.',
  })
  userTranslatorUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('language', () => String, { nullable: true }) language?: string | null,
  ): Promise<UserPayload> {
    return payload(ctx, async () => ({
      user: await this.service.setTranslator(ctx, id, language),
    }));
  }

  @Allow('MANAGE_USERS')
  @Mutation(() => Payload, { description: 'Logs an account out on every device. For admins.' })
  userSessionsEnd(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<Payload> {
    return payload(ctx, () => this.service.endSessions(ctx, id));
  }

  @Live(['USER'], 'An account was added, or its profile or role changed. For admins.')
  userChanged(@Root() change: ChangeEvent): ChangeEvent {
    return change;
  }
}
