import { Arg, Args, Ctx, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import type { Page } from '../../../platform/db/paging';
import { Allow } from '../../../platform/graphql/allow';
import { Live, type ChangeEvent } from '../../../platform/graphql/live';
import { PageArgs } from '../../../platform/graphql/page';
import { Payload, payload } from '../../../platform/graphql/payload';
import type { OverviewService } from './overview.service';
import {
  RegisteredPersonPage,
  RegisterFilter,
  RegisterOverview,
  type RegisteredPerson,
} from './register.types';

@Resolver()
export class OverviewResolver {
  constructor(private readonly service: OverviewService) {}

  @Allow('MANAGE_STUDIES')
  @Query(() => RegisteredPersonPage, { description: 'The register, newest first. For admins.' })
  registeredPeople(
    @Ctx() ctx: Context,
    @Args(() => PageArgs) args: PageArgs,
    @Arg('filter', () => RegisterFilter, { nullable: true }) filter?: RegisterFilter | null,
  ): Promise<Page<RegisteredPerson>> {
    return this.service.people(ctx, filter ?? {}, args);
  }

  @Allow('MANAGE_STUDIES')
  @Query(() => RegisterOverview, { description: 'Exact counts of the register. For admins.' })
  registerOverview(@Ctx() ctx: Context): Promise<RegisterOverview> {
    return this.service.overview(ctx);
  }

  @Allow('MANAGE_STUDIES')
  @Mutation(() => Payload, {
    description: 'Leaves a duplicate or doubtful family out of partners’ counts, or puts it back.',
  })
  registerFamilyLeaveOut(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('leftOut', () => Boolean) leftOut: boolean,
  ): Promise<Payload> {
    return payload(ctx, () => this.service.leaveOut(ctx, id, leftOut));
  }

  @Live(['STUDY_REGISTER'], 'The register, a study, an answer or a key changed. For admins.')
  registerChanged(@Root() change: ChangeEvent): ChangeEvent {
    return change;
  }

  @Allow('MANAGE_VARIANTS')
  @Query(() => [String], {
    description: 'The variants of people in the register that the library lacks, as names alone.',
  })
  unlistedVariants(@Ctx() ctx: Context): Promise<string[]> {
    return this.service.unlistedVariants(ctx);
  }
}
