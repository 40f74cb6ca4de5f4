import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { can, type Context } from '../../platform/access/context';
import type { Page } from '../../platform/db/paging';
import { Allow } from '../../platform/graphql/allow';
import { Cacheable } from '../../platform/graphql/cacheable';
import { ExpectedVersion } from '../../platform/graphql/fields';
import { Live, type ChangeEvent } from '../../platform/graphql/live';
import { payload } from '../../platform/graphql/payload';
import type { GeneVariantService } from './gene-variant.service';
import {
  Gene,
  GeneVariant,
  GeneVariantInput,
  GeneVariantPage,
  GeneVariantPayload,
  GeneVariantsArgs,
  IsAnotherRecord,
} from './gene-variant.types';

@Resolver(() => GeneVariant)
export class GeneVariantResolver {
  constructor(private readonly service: GeneVariantService) {}

  @Allow('PUBLIC')
  @Cacheable()
  @Query(() => Gene, { description: 'The gene and its reference transcript.' })
  gene(@Ctx() ctx: Context): Promise<Gene> {
    return this.service.gene(ctx);
  }

  @Allow('PUBLIC')
  @Cacheable()
  @Query(() => GeneVariantPage, { description: 'The published variants. Needs no account.' })
  geneVariants(
    @Ctx() ctx: Context,
    @Args(() => GeneVariantsArgs) args: GeneVariantsArgs,
  ): Promise<Page<GeneVariant>> {
    return this.service.list(ctx, args, 'published');
  }

  @Allow('MANAGE_VARIANTS')
  @Query(() => GeneVariantPage, { description: 'All variants, drafts too. For admins.' })
  allGeneVariants(
    @Ctx() ctx: Context,
    @Args(() => GeneVariantsArgs) args: GeneVariantsArgs,
  ): Promise<Page<GeneVariant>> {
    return this.service.list(ctx, args, 'all');
  }

  @Allow('PUBLIC')
  @Cacheable()
  @Query(() => GeneVariant, { nullable: true, description: 'One variant. Only admins get drafts.' })
  geneVariant(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<GeneVariant | null> {
    return this.service.find(ctx, id);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'Private: null unless an admin asks.',
  })
  notes(@Ctx() ctx: Context, @Root() variant: { notes: string | null }): string | null {
    return can(ctx, 'MANAGE_VARIANTS') ? variant.notes : null;
  }

  @Allow('MANAGE_VARIANTS')
  @Mutation(() => GeneVariantPayload, { description: 'Adds a variant.' })
  geneVariantCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => GeneVariantInput) input: GeneVariantInput,
    @IsAnotherRecord() isAnotherRecord: boolean,
  ): Promise<GeneVariantPayload> {
    return payload(ctx, async () => ({
      geneVariant: await this.service.create(ctx, input, isAnotherRecord),
    }));
  }

  @Allow('MANAGE_VARIANTS')
  @Mutation(() => GeneVariantPayload, { description: 'Edits, publishes or withdraws a variant.' })
  geneVariantUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => GeneVariantInput) input: GeneVariantInput,
    @IsAnotherRecord() isAnotherRecord: boolean,
    @ExpectedVersion() expectedVersion?: number | null,
  ): Promise<GeneVariantPayload> {
    return payload(ctx, async () => ({
      geneVariant: await this.service.update(ctx, id, input, { expectedVersion, isAnotherRecord }),
    }));
  }

  @Live(['GENE_VARIANT', 'GENE_VARIANT_DRAFT'], 'A variant changed. Only admins hear of drafts.')
  geneVariantChanged(@Root() change: ChangeEvent): ChangeEvent {
    return change;
  }
}
