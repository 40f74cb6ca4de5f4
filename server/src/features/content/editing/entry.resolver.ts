import { GraphQLJSONObject } from 'graphql-scalars';
import { Arg, Args, Ctx, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import type { Page } from '../../../platform/db/paging';
import { Allow } from '../../../platform/graphql/allow';
import { ExpectedVersion } from '../../../platform/graphql/fields';
import { Live, type ChangeEvent } from '../../../platform/graphql/live';
import { ReviewInput, SeenRecord } from '../../../platform/graphql/localized';
import { DeletePayload, Payload, payload } from '../../../platform/graphql/payload';
import type { ContentKind } from '../../../shared/validation/content';
import type { ContentEntryService } from './entry.service';
import {
  ContentEntry,
  ContentEntryPage,
  ContentEntryPageArgs,
  ContentEntryPayload,
  ContentTasks,
  KindEnum,
  MoveEnum,
} from './entry.types';
import type { ListingService } from './listing.service';

const INPUT = {
  description:
    "The entry's `values`, `slug`, `published` and `originalLanguage`, with each translation " +
    'under its language. What is left out is kept. `stillHolds: true` confirms a translation.',
};

/** Moderators get in, and the services then keep them to the assistant's answers. */
@Resolver()
export class ContentEntryResolver {
  constructor(
    private readonly service: ContentEntryService,
    private readonly listing: ListingService,
  ) {}

  @Allow('MANAGE_KNOWLEDGE')
  @Query(() => [ContentEntry], { description: 'All that editors write, in order, drafts too.' })
  contentEntries(
    @Ctx() ctx: Context,
    @Arg('kind', () => KindEnum, { nullable: true }) kind?: ContentKind | null,
  ): Promise<ContentEntry[]> {
    return this.listing.list(ctx, kind);
  }

  @Allow('MANAGE_KNOWLEDGE')
  @Query(() => ContentEntryPage, { description: 'The entries of a kind, searched and paged.' })
  contentEntryPage(
    @Ctx() ctx: Context,
    @Args(() => ContentEntryPageArgs) args: ContentEntryPageArgs,
  ): Promise<Page<ContentEntry>> {
    return this.listing.page(ctx, args);
  }

  @Allow('MANAGE_CONTENT')
  @Query(() => [ContentTasks], { description: 'What is waiting for an editor, by kind.' })
  contentTasks(@Ctx() ctx: Context): Promise<ContentTasks[]> {
    return this.listing.tasks(ctx);
  }

  @Allow('MANAGE_KNOWLEDGE')
  @Mutation(() => ContentEntryPayload, { description: 'Adds an entry at the end of its list.' })
  contentEntryCreate(
    @Ctx() ctx: Context,
    @Arg('kind', () => KindEnum) kind: ContentKind,
    @Arg('input', () => GraphQLJSONObject, INPUT) input: object,
    @Arg('chatLogId', () => ID, {
      nullable: true,
      description: 'The unanswered question it is for. It is then a draft, and may not quote it.',
    })
    chatLogId?: string | null,
  ): Promise<ContentEntryPayload> {
    return payload(ctx, async () => {
      const entry = await this.service.create(ctx, kind, input, chatLogId);
      return { contentEntry: await this.listing.one(ctx, entry) };
    });
  }

  @Allow('MANAGE_KNOWLEDGE')
  @Mutation(() => ContentEntryPayload, { description: 'Edits, publishes or withdraws an entry.' })
  contentEntryUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => GraphQLJSONObject, INPUT) input: object,
    @ExpectedVersion() expectedVersion?: number | null,
  ): Promise<ContentEntryPayload> {
    return payload(ctx, async () => {
      const entry = await this.service.update(ctx, id, input, expectedVersion);
      return { contentEntry: await this.listing.one(ctx, entry) };
    });
  }

  @Allow('MANAGE_KNOWLEDGE')
  @Mutation(() => Payload, { description: "Takes a release's correction, or keeps the entry." })
  contentEntryCorrect(
    @Ctx() ctx: Context,
    @Arg('entry', () => SeenRecord) entry: SeenRecord,
    @Arg('accept', () => Boolean) accept: boolean,
  ): Promise<Payload> {
    return payload(ctx, () => this.service.decideCorrection(ctx, entry, accept));
  }

  @Allow('MANAGE_KNOWLEDGE')
  @Mutation(() => DeletePayload, { description: 'Deletes an entry. It can be restored.' })
  contentEntryDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<DeletePayload> {
    return payload(ctx, async () => ({ deletedId: await this.service.delete(ctx, id) }));
  }

  @Allow('MANAGE_CONTENT')
  @Mutation(() => Payload, { description: 'Moves an entry one place in its list.' })
  contentEntryMove(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('direction', () => MoveEnum) direction: 'UP' | 'DOWN',
  ): Promise<Payload> {
    return payload(ctx, () => this.service.move(ctx, id, direction));
  }

  @Allow('MANAGE_CONTENT')
  @Mutation(() => Payload, { description: 'Records a review. With no input, withdraws them all.' })
  contentEntryReview(
    @Ctx() ctx: Context,
    @Arg('entries', () => [SeenRecord]) entries: SeenRecord[],
    @Arg('input', () => ReviewInput, { nullable: true }) input?: ReviewInput | null,
  ): Promise<Payload> {
    return payload(ctx, () => this.service.review(ctx, entries, input));
  }

  @Live(['CONTENT'], 'Something that admins write has changed: a page, a paper, a link.')
  contentChanged(@Root() change: ChangeEvent): ChangeEvent {
    return change;
  }
}
