import { GraphQLJSONObject } from 'graphql-scalars';
import { Arg, Ctx, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import { ExpectedVersion } from '../../../platform/graphql/fields';
import { Live, type ChangeEvent } from '../../../platform/graphql/live';
import { ReviewInput, SeenRecord } from '../../../platform/graphql/localized';
import { DeletePayload, Payload, payload } from '../../../platform/graphql/payload';
import type { ContentKind } from '../../../shared/validation/content';
import type { ContentEntryService } from './entry.service';
import { ContentEntry, ContentEntryPayload, KindEnum, MoveEnum } from './entry.types';

const INPUT = {
  description:
    "The entry's `values` and `published`, with translated words under `ru` and `pt`. " +
    'What is left out is kept. `stillHolds: true` in a translation confirms it unchanged.',
};

@Resolver()
export class ContentEntryResolver {
  constructor(private readonly service: ContentEntryService) {}

  @Allow('MANAGE_CONTENT')
  @Query(() => [ContentEntry], { description: 'What admins edit, in its order, drafts too.' })
  contentEntries(
    @Ctx() ctx: Context,
    @Arg('kind', () => KindEnum, { nullable: true }) kind?: ContentKind | null,
  ): Promise<ContentEntry[]> {
    return this.service.list(ctx, kind);
  }

  @Allow('MANAGE_CONTENT')
  @Mutation(() => ContentEntryPayload, { description: 'Adds an entry at the end of its list.' })
  contentEntryCreate(
    @Ctx() ctx: Context,
    @Arg('kind', () => KindEnum) kind: ContentKind,
    @Arg('input', () => GraphQLJSONObject, INPUT) input: object,
  ): Promise<ContentEntryPayload> {
    return payload(ctx, async () => ({
      contentEntry: await this.service.create(ctx, kind, input),
    }));
  }

  @Allow('MANAGE_CONTENT')
  @Mutation(() => ContentEntryPayload, { description: 'Edits, publishes or withdraws an entry.' })
  contentEntryUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => GraphQLJSONObject, INPUT) input: object,
    @ExpectedVersion() expectedVersion?: number | null,
  ): Promise<ContentEntryPayload> {
    return payload(ctx, async () => ({
      contentEntry: await this.service.update(ctx, id, input, expectedVersion),
    }));
  }

  @Allow('MANAGE_CONTENT')
  @Mutation(() => DeletePayload, { description: 'Deletes an entry.' })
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
