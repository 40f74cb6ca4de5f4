import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import type { Page } from '../../../platform/db/paging';
import { Allow } from '../../../platform/graphql/allow';
import { ExpectedVersion } from '../../../platform/graphql/fields';
import { PageArgs } from '../../../platform/graphql/page';
import { DeletePayload, Payload, payload } from '../../../platform/graphql/payload';
import type { StudyService } from './study.service';
import {
  InterestedFamilyPage,
  Study,
  StudyAudience,
  StudyInput,
  StudyPage,
  StudyPayload,
  StudySendPayload,
  type InterestedFamily,
} from './study.types';

@Resolver(() => Study)
export class StudyResolver {
  constructor(private readonly service: StudyService) {}

  @Allow('MANAGE_STUDIES')
  @Query(() => StudyPage, { description: 'Studies, newest first. For admins.' })
  studies(@Ctx() ctx: Context, @Args(() => PageArgs) args: PageArgs): Promise<Page<Study>> {
    return this.service.list(ctx, args);
  }

  @FieldResolver(() => StudyAudience, { description: 'Counted when it is asked for.' })
  audience(@Ctx() ctx: Context, @Root() study: Study): Promise<StudyAudience> {
    return this.service.audience(ctx, study);
  }

  @Allow('MANAGE_STUDIES')
  @Query(() => InterestedFamilyPage, { description: 'Who said yes to a study. For admins.' })
  studyInterest(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Args(() => PageArgs) args: PageArgs,
  ): Promise<Page<InterestedFamily>> {
    return this.service.interested(ctx, id, args);
  }

  @Allow('MANAGE_STUDIES')
  @Mutation(() => StudyPayload, { description: 'Saves a study. Nothing is sent yet.' })
  studyCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => StudyInput) input: StudyInput,
  ): Promise<StudyPayload> {
    return payload(ctx, async () => ({ study: await this.service.create(ctx, input) }));
  }

  @Allow('MANAGE_STUDIES')
  @Mutation(() => StudyPayload, { description: 'Edits a study’s words and criteria.' })
  studyUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => StudyInput) input: StudyInput,
    @ExpectedVersion() expectedVersion?: number | null,
  ): Promise<StudyPayload> {
    return payload(ctx, async () => ({
      study: await this.service.update(ctx, id, input, expectedVersion),
    }));
  }

  @Allow('MANAGE_STUDIES')
  @Mutation(() => StudySendPayload, {
    description: 'Invites the matching, consenting families. Nobody is invited twice.',
  })
  studySend(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @ExpectedVersion() expectedVersion?: number | null,
  ): Promise<StudySendPayload> {
    return payload(ctx, async () => ({
      invited: await this.service.send(ctx, id, expectedVersion),
    }));
  }

  @Allow('MANAGE_STUDIES')
  @Mutation(() => Payload, { description: 'Closes a study, or opens it again.' })
  studyClose(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('closed', () => Boolean) closed: boolean,
  ): Promise<Payload> {
    return payload(ctx, () => this.service.close(ctx, id, closed));
  }

  @Allow('MANAGE_STUDIES')
  @Mutation(() => DeletePayload, { description: 'Deletes a study, its invitations and answers.' })
  studyDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<DeletePayload> {
    return payload(ctx, async () => ({ deletedId: await this.service.delete(ctx, id) }));
  }
}
