import { Arg, Args, Ctx, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/access/context';
import type { Page } from '../../platform/db/paging';
import { Allow } from '../../platform/graphql/allow';
import { ExpectedVersion } from '../../platform/graphql/fields';
import { Live, type ChangeEvent } from '../../platform/graphql/live';
import { DeletePayload, payload } from '../../platform/graphql/payload';
import type { ResourceService } from './resource.service';
import {
  ResourceInput,
  ResourcePage,
  ResourcePayload,
  ResourcesArgs,
  type Resource,
} from './resource.types';

@Resolver()
export class ResourceResolver {
  constructor(private readonly service: ResourceService) {}

  @Allow('READ_LIBRARY')
  @Query(() => ResourcePage, { description: 'The published resources, newest first.' })
  resources(
    @Ctx() ctx: Context,
    @Args(() => ResourcesArgs) args: ResourcesArgs,
  ): Promise<Page<Resource>> {
    return this.service.list(ctx, args, 'published');
  }

  @Allow('MANAGE_RESOURCES')
  @Query(() => ResourcePage, { description: 'All resources, drafts too. For admins.' })
  allResources(
    @Ctx() ctx: Context,
    @Args(() => ResourcesArgs) args: ResourcesArgs,
  ): Promise<Page<Resource>> {
    return this.service.list(ctx, args, 'all');
  }

  @Allow('MANAGE_RESOURCES')
  @Mutation(() => ResourcePayload, { description: 'Adds a resource.' })
  resourceCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => ResourceInput) input: ResourceInput,
  ): Promise<ResourcePayload> {
    return payload(ctx, async () => ({ resource: await this.service.create(ctx, input) }));
  }

  @Allow('MANAGE_RESOURCES')
  @Mutation(() => ResourcePayload, { description: 'Edits, publishes or withdraws a resource.' })
  resourceUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => ResourceInput) input: ResourceInput,
    @ExpectedVersion() expectedVersion?: number | null,
  ): Promise<ResourcePayload> {
    return payload(ctx, async () => ({
      resource: await this.service.update(ctx, id, input, expectedVersion),
    }));
  }

  @Allow('MANAGE_RESOURCES')
  @Mutation(() => DeletePayload, { description: 'Deletes a resource and its file.' })
  resourceDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<DeletePayload> {
    return payload(ctx, async () => ({ deletedId: await this.service.delete(ctx, id) }));
  }

  @Live(['RESOURCE', 'RESOURCE_DRAFT'], 'A resource changed. Only admins hear of drafts.')
  resourceChanged(@Root() change: ChangeEvent): ChangeEvent {
    return change;
  }
}
