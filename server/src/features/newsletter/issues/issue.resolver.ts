import { Arg, Args, Ctx, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import type { Page } from '../../../platform/db/paging';
import { Allow } from '../../../platform/graphql/allow';
import { ExpectedVersion } from '../../../platform/graphql/fields';
import { Live, type ChangeEvent } from '../../../platform/graphql/live';
import { PageArgs } from '../../../platform/graphql/page';
import { DeletePayload, Payload, payload } from '../../../platform/graphql/payload';
import { MailTestPayload } from '../../accounts';
import type { IssueService } from './issue.service';
import {
  NewsletterAudience,
  NewsletterIssueInput,
  NewsletterIssuePage,
  NewsletterIssuePayload,
  type NewsletterIssue,
} from './issue.types';

@Resolver()
export class IssueResolver {
  constructor(private readonly service: IssueService) {}

  @Allow('MANAGE_NEWSLETTER')
  @Query(() => NewsletterIssuePage, { description: 'Newest first. For admins.' })
  newsletterIssues(
    @Ctx() ctx: Context,
    @Args(() => PageArgs) args: PageArgs,
  ): Promise<Page<NewsletterIssue>> {
    return this.service.list(ctx, args);
  }

  @Allow('MANAGE_NEWSLETTER')
  @Query(() => [NewsletterAudience], { description: 'How many would get an issue. For admins.' })
  newsletterAudience(@Ctx() ctx: Context): Promise<NewsletterAudience[]> {
    return this.service.audience(ctx);
  }

  @Allow('MANAGE_NEWSLETTER')
  @Mutation(() => NewsletterIssuePayload, { description: 'Saves a new draft.' })
  newsletterIssueCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => NewsletterIssueInput) input: NewsletterIssueInput,
  ): Promise<NewsletterIssuePayload> {
    return payload(ctx, async () => ({ newsletterIssue: await this.service.create(ctx, input) }));
  }

  @Allow('MANAGE_NEWSLETTER')
  @Mutation(() => NewsletterIssuePayload, { description: 'Edits a draft.' })
  newsletterIssueUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => NewsletterIssueInput) input: NewsletterIssueInput,
    @ExpectedVersion() expectedVersion?: number | null,
  ): Promise<NewsletterIssuePayload> {
    return payload(ctx, async () => ({
      newsletterIssue: await this.service.update(ctx, id, input, expectedVersion),
    }));
  }

  @Allow('MANAGE_NEWSLETTER')
  @Mutation(() => DeletePayload, { description: 'Deletes an issue, and stops its unsent mail.' })
  newsletterIssueDelete(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<DeletePayload> {
    return payload(ctx, async () => ({ deletedId: await this.service.delete(ctx, id) }));
  }

  @Allow('MANAGE_NEWSLETTER')
  @Mutation(() => MailTestPayload, { description: 'Mails you an issue in each language.' })
  newsletterIssueTest(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<MailTestPayload> {
    return payload(ctx, () => this.service.test(ctx, id));
  }

  @Allow('MANAGE_NEWSLETTER')
  @Mutation(() => Payload, { description: 'Starts sending a draft to every reader, once.' })
  newsletterIssueSend(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @ExpectedVersion() expectedVersion?: number | null,
  ): Promise<Payload> {
    return payload(ctx, () => this.service.send(ctx, id, expectedVersion));
  }

  @Live(['NEWSLETTER', 'MAIL_DELIVERY'], 'An issue, its progress or the list changed. For admins.')
  newsletterChanged(@Root() change: ChangeEvent): ChangeEvent {
    return change;
  }
}
