import { Arg, Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/access/context';
import type { Page } from '../../platform/db/paging';
import { Allow } from '../../platform/graphql/allow';
import { PageArgs } from '../../platform/graphql/page';
import { DeletePayload, payload, Payload } from '../../platform/graphql/payload';
import type { HistoryService } from './history.service';
import { ResourceRevisionPage, type ResourceRevision } from './history.types';

@Resolver()
export class ResourceHistoryResolver {
  constructor(private readonly service: HistoryService) {}

  @Allow('MANAGE_RESOURCES')
  @Query(() => ResourceRevisionPage, {
    description: 'Who changed what in a resource, newest first.',
  })
  resourceRevisions(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<ResourceRevision>> {
    return this.service.revisions(ctx, id, page);
  }

  @Allow('MANAGE_RESOURCES')
  @Query(() => ResourceRevisionPage, {
    description: 'The last revision of each resource in the bin.',
  })
  resourceDeletions(
    @Ctx() ctx: Context,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<ResourceRevision>> {
    return this.service.deleted(ctx, page);
  }

  @Allow('MANAGE_RESOURCES')
  @Mutation(() => Payload, {
    description: 'Puts a resource back as it was in a revision, deleted or not.',
  })
  resourceRestore(
    @Ctx() ctx: Context,
    @Arg('revisionId', () => ID) revisionId: string,
  ): Promise<Payload> {
    return payload(ctx, () => this.service.restore(ctx, revisionId));
  }

  @Allow('MANAGE_RESOURCES')
  @Mutation(() => DeletePayload, {
    description: 'Deletes a deleted resource’s revisions and files, for good.',
  })
  resourcePurge(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<DeletePayload> {
    return payload(ctx, async () => ({ deletedId: await this.service.purge(ctx, id) }));
  }
}
