import { Arg, Args, Ctx, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import type { Page } from '../../../platform/db/paging';
import { Allow } from '../../../platform/graphql/allow';
import { ExpectedVersion } from '../../../platform/graphql/fields';
import { Live, type ChangeEvent } from '../../../platform/graphql/live';
import { ReviewInput, SeenRecord } from '../../../platform/graphql/localized';
import { DeletePayload, Payload, payload } from '../../../platform/graphql/payload';
import type { KnowledgeEntryService } from './knowledge-entry.service';
import {
  KnowledgeEntriesArgs,
  KnowledgeEntryInput,
  KnowledgeEntryPage,
  KnowledgeEntryPayload,
  type KnowledgeEntry,
} from './knowledge-entry.types';

@Resolver()
export class KnowledgeEntryResolver {
  constructor(private readonly service: KnowledgeEntryService) {}

  @Allow('MANAGE_KNOWLEDGE')
  @Query(() => KnowledgeEntryPage, { description: 'What the assistant knows, newest first.' })
  knowledgeEntries(
    @Ctx() ctx: Context,
    @Args(() => KnowledgeEntriesArgs) args: KnowledgeEntriesArgs,
  ): Promise<Page<KnowledgeEntry>> {
    return this.service.list(ctx, args);
  }

  @Allow('MANAGE_KNOWLEDGE')
  @Mutation(() => KnowledgeEntryPayload, { description: 'Adds a knowledge entry.' })
  knowledgeEntryCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => KnowledgeEntryInput) input: KnowledgeEntryInput,
    @Arg('chatLogId', () => ID, {
      nullable: true,
      description: 'The unanswered question it is for. It is then a draft, and may not quote it.',
    })
    chatLogId?: string | null,
  ): Promise<KnowledgeEntryPayload> {
    return payload(ctx, async () => ({
      knowledgeEntry: await this.service.create(ctx, input, chatLogId ?? null),
    }));
  }

  @Allow('MANAGE_KNOWLEDGE')
  @Mutation(() => KnowledgeEntryPayload, { description: 'Edits, publishes or withdraws an entry.' })
  knowledgeEntryUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => KnowledgeEntryInput) input: KnowledgeEntryInput,
    @ExpectedVersion() expectedVersion?: number | null,
  ): Promise<KnowledgeEntryPayload> {
    return payload(ctx, async () => ({
      knowledgeEntry: await this.service.update(ctx, id, input, expectedVersion),
    }));
  }

  @Allow('MANAGE_KNOWLEDGE')
  @Mutation(() => DeletePayload, { description: 'Deletes a knowledge entry.' })
  knowledgeEntryDelete(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<DeletePayload> {
    return payload(ctx, async () => ({ deletedId: await this.service.delete(ctx, id) }));
  }

  @Allow('MANAGE_CONTENT')
  @Mutation(() => Payload, { description: 'Records a review. With no input, withdraws them all.' })
  knowledgeEntryReview(
    @Ctx() ctx: Context,
    @Arg('entry', () => SeenRecord) entry: SeenRecord,
    @Arg('input', () => ReviewInput, { nullable: true }) input?: ReviewInput | null,
  ): Promise<Payload> {
    return payload(ctx, () => this.service.review(ctx, entry, input));
  }

  @Live(['KNOWLEDGE_ENTRY'], 'A knowledge entry changed. For admins and moderators.')
  knowledgeEntryChanged(@Root() change: ChangeEvent): ChangeEvent {
    return change;
  }
}
