import { Arg, Args, Ctx, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/access/context';
import type { Page } from '../../platform/db/paging';
import type { Platform } from '../../platform/feature';
import { Allow } from '../../platform/graphql/allow';
import { ChangeEvent, Live } from '../../platform/graphql/live';
import { Payload, payload } from '../../platform/graphql/payload';
import { CheckService, messageOf, watchSources } from './check.service';
import { lookUpPaper, lookUpTrial } from './look-up';
import { ProposalService } from './proposal.service';
import {
  LookUpPayload,
  WatchProposal,
  WatchProposalPage,
  WatchProposalsArgs,
  WatchSource,
  WatchTally,
} from './watch.types';

const Ids = (): ParameterDecorator => Arg('ids', () => [ID]) as ParameterDecorator;

@Resolver()
export class WatchResolver {
  constructor(
    private readonly checks: CheckService,
    private readonly proposals: ProposalService,
    private readonly platform: Platform,
  ) {}

  @Allow('MANAGE_WATCH')
  @Query(() => [WatchSource], { description: 'The outside sources, and their last checks.' })
  async watchSources(@Ctx() { db, language }: Context): Promise<WatchSource[]> {
    return (await watchSources(db)).map((source) => ({
      ...source,
      isChecking: source.isRequested || this.checks.isRunning(source),
      message: messageOf(source.remarks, language),
    }));
  }

  @Allow('PUBLIC')
  @Query(() => Date, {
    nullable: true,
    description:
      'When ClinicalTrials.gov was last searched, if an admin has been through all that it brought.',
  })
  async trialsSearchedAt(@Ctx() { db }: Context): Promise<Date | null> {
    const isUnread = await this.proposals.hasUnreadTrials(db);
    return isUnread
      ? null
      : (await watchSources(db)).find(({ name }) => name === 'CLINICAL_TRIALS')!.succeededAt;
  }

  @Allow('MANAGE_WATCH')
  @Query(() => [WatchTally], { description: 'How many proposals wait.' })
  watchTallies(@Ctx() ctx: Context): Promise<WatchTally[]> {
    return this.proposals.tallies(ctx.db);
  }

  @Allow('MANAGE_WATCH')
  @Query(() => WatchProposalPage, { description: 'The proposals that wait.' })
  watchProposals(
    @Ctx() ctx: Context,
    @Args(() => WatchProposalsArgs) args: WatchProposalsArgs,
  ): Promise<Page<WatchProposal>> {
    return this.proposals.list(ctx, args);
  }

  @Allow('MANAGE_WATCH')
  @Query(() => [ID], {
    description: 'The ids of all that match, up to 2,000. It takes no notice of paging.',
  })
  watchProposalIds(
    @Ctx() ctx: Context,
    @Args(() => WatchProposalsArgs) args: WatchProposalsArgs,
  ): Promise<string[]> {
    return this.proposals.ids(ctx, args);
  }

  @Allow('MANAGE_WATCH')
  @Mutation(() => Payload, { description: 'Turns the weekly check on or off.' })
  watchSet(
    @Ctx() ctx: Context,
    @Arg('isWeekly', () => Boolean) isWeekly: boolean,
  ): Promise<Payload> {
    return payload(ctx, () => this.checks.setWeekly(ctx, isWeekly));
  }

  @Allow('MANAGE_WATCH')
  @Mutation(() => Payload, { description: 'Starts a check, and does not wait for it.' })
  watchCheck(@Ctx() ctx: Context): Promise<Payload> {
    return payload(ctx, () => this.checks.request(ctx));
  }

  @Allow('MANAGE_WATCH')
  @Mutation(() => Payload, { description: 'Takes these proposals, all or none.' })
  watchProposalsAccept(
    @Ctx() ctx: Context,
    @Ids() ids: string[],
    @Arg('publish', () => Boolean, {
      defaultValue: false,
      description: 'Otherwise what is new is a draft.',
    })
    publish: boolean,
  ): Promise<Payload> {
    return payload(ctx, () => this.proposals.accept(ctx, ids, publish));
  }

  @Allow('MANAGE_WATCH')
  @Mutation(() => Payload, {
    description: 'Leaves the site as it is, and never proposes these again.',
  })
  watchProposalsDismiss(@Ctx() ctx: Context, @Ids() ids: string[]): Promise<Payload> {
    return payload(ctx, () => this.proposals.dismiss(ctx, ids));
  }

  @Allow('MANAGE_WATCH')
  @Mutation(() => LookUpPayload, { description: 'Asks Europe PMC for a paper. Nothing is stored.' })
  paperLookUp(
    @Ctx() ctx: Context,
    @Arg('pmidOrDoi', () => String) text: string,
  ): Promise<LookUpPayload> {
    return payload(ctx, async () => ({ values: await lookUpPaper(ctx, this.platform, text) }));
  }

  @Allow('MANAGE_WATCH')
  @Mutation(() => LookUpPayload, {
    description: 'Asks ClinicalTrials.gov for a trial. Nothing is stored.',
  })
  trialLookUp(
    @Ctx() ctx: Context,
    @Arg('nctId', () => String) text: string,
  ): Promise<LookUpPayload> {
    return payload(ctx, async () => ({ values: await lookUpTrial(ctx, this.platform, text) }));
  }

  @Live(['WATCH'], 'A check began or ended, or a proposal was decided. For admins.')
  watchChanged(@Root() change: ChangeEvent): ChangeEvent {
    return change;
  }
}
