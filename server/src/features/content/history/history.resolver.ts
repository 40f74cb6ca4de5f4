import { Arg, Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import type { Page } from '../../../platform/db/paging';
import { Allow } from '../../../platform/graphql/allow';
import { PageArgs } from '../../../platform/graphql/page';
import { DeletePayload, Payload, payload } from '../../../platform/graphql/payload';
import type { ContentKind } from '../../../shared/validation/content';
import { ContentEntryPayload, KindEnum } from '../editing/entry.types';
import type { ListingService } from '../editing/listing.service';
import type { HistoryService } from './history.service';
import { ContentEntryRevisionPage, type ContentEntryRevision } from './history.types';

@Resolver()
export class ContentHistoryResolver {
  constructor(
    private readonly service: HistoryService,
    private readonly listing: ListingService,
  ) {}

  @Allow('MANAGE_CONTENT')
  @Query(() => ContentEntryRevisionPage, {
    description: "Who changed what in an entry, newest first. A deleted entry's too.",
  })
  contentEntryRevisions(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<ContentEntryRevision>> {
    return this.service.revisions(ctx, id, page);
  }

  @Allow('MANAGE_CONTENT')
  @Query(() => ContentEntryRevisionPage, {
    description: 'The last revision of each deleted entry of a kind, newest first.',
  })
  contentEntryDeletions(
    @Ctx() ctx: Context,
    @Arg('kind', () => KindEnum) kind: ContentKind,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<ContentEntryRevision>> {
    return this.service.deleted(ctx, kind, page);
  }

  @Allow('MANAGE_CONTENT')
  @Mutation(() => ContentEntryPayload, {
    description: 'Puts an entry back as it was in a revision, under the same id, deleted or not.',
  })
  contentEntryRestore(
    @Ctx() ctx: Context,
    @Arg('revisionId', () => ID) revisionId: string,
  ): Promise<ContentEntryPayload> {
    return payload(ctx, async () => ({
      contentEntry: await this.listing.one(ctx, await this.service.restore(ctx, revisionId)),
    }));
  }

  @Allow('MANAGE_CONTENT')
  @Mutation(() => DeletePayload, { description: "Deletes a deleted entry's revisions, for good." })
  contentEntryPurge(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<DeletePayload> {
    return payload(ctx, async () => ({ deletedId: await this.service.purge(ctx, id) }));
  }

  @Allow('MANAGE_CONTENT')
  @Mutation(() => Payload, {
    description: "Deletes an entry's earlier revisions for good, and keeps the entry.",
  })
  contentEntryHistoryPurge(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<Payload> {
    return payload(ctx, () => this.service.purgeHistory(ctx, id));
  }
}
