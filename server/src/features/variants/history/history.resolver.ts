import { Arg, Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import type { Clock } from '../../../platform/clock';
import type { Page } from '../../../platform/db/paging';
import { Allow } from '../../../platform/graphql/allow';
import { PageArgs } from '../../../platform/graphql/page';
import { DeletePayload, payload } from '../../../platform/graphql/payload';
import type { GeneReferences } from '../gene-references';
import { GeneVariantPayload, IsAnotherRecord } from '../gene-variant.types';
import type { DeletionService } from './deletion.service';
import {
  GeneVariantDeletionPage,
  GeneVariantRevisionPage,
  type GeneVariantDeletion,
  type GeneVariantRevision,
} from './history.types';
import { revertVariant } from './revert';
import { listRevisions } from './revisions';

@Resolver()
export class HistoryResolver {
  constructor(
    private readonly deletions: DeletionService,
    private readonly references: GeneReferences,
    private readonly clock: Clock,
  ) {}

  @Allow('MANAGE_VARIANTS')
  @Query(() => GeneVariantRevisionPage, {
    description: 'Who changed what in a variant, newest first. For admins.',
  })
  geneVariantRevisions(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<GeneVariantRevision>> {
    return listRevisions(ctx, id, page);
  }

  @Allow('MANAGE_VARIANTS')
  @Query(() => GeneVariantDeletionPage, {
    description: 'Deleted variants, newest first. For admins.',
  })
  geneVariantDeletions(
    @Ctx() ctx: Context,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<GeneVariantDeletion>> {
    return this.deletions.list(ctx, page);
  }

  @Allow('MANAGE_VARIANTS')
  @Mutation(() => DeletePayload, { description: 'Deletes a variant, and keeps its history.' })
  geneVariantDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<DeletePayload> {
    return payload(ctx, async () => ({ deletedId: await this.deletions.delete(ctx, id) }));
  }

  @Allow('MANAGE_VARIANTS')
  @Mutation(() => GeneVariantPayload, { description: 'Puts a variant back as a revision left it.' })
  geneVariantRevert(
    @Ctx() ctx: Context,
    @Arg('revisionId', () => ID) revisionId: string,
    @IsAnotherRecord() isAnotherRecord: boolean,
  ): Promise<GeneVariantPayload> {
    return payload(ctx, async () => ({
      geneVariant: await revertVariant(
        ctx,
        this.references,
        revisionId,
        isAnotherRecord,
        this.clock.now(),
      ),
    }));
  }

  @Allow('MANAGE_VARIANTS')
  @Mutation(() => GeneVariantPayload, { description: 'Undoes the deletion of a variant.' })
  geneVariantRestore(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @IsAnotherRecord() isAnotherRecord: boolean,
  ): Promise<GeneVariantPayload> {
    return payload(ctx, async () => ({
      geneVariant: await this.deletions.restore(ctx, id, isAnotherRecord),
    }));
  }

  @Allow('MANAGE_VARIANTS')
  @Mutation(() => DeletePayload, { description: 'Deletes a deleted variant’s history, for good.' })
  geneVariantPurge(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('withdrawsReleases', () => Boolean, {
      defaultValue: false,
      description: 'Also withdraws every release that shows it.',
    })
    withdrawsReleases: boolean,
  ): Promise<DeletePayload> {
    return payload(ctx, async () => ({
      deletedId: await this.deletions.purge(ctx, id, withdrawsReleases),
    }));
  }
}
