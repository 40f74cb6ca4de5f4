import { Arg, Ctx, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import { ExpectedVersion } from '../../../platform/graphql/fields';
import { Live, type ChangeEvent } from '../../../platform/graphql/live';
import { payload, Payload } from '../../../platform/graphql/payload';
import { MailTestPayload } from '../../accounts';
import type { IssueService } from './issue.service';
import { NewsletterIssue, NewsletterLetter } from './issue.types';

/** Each `id` is that of a content entry of the kind NEWS. */
@Resolver()
export class IssueResolver {
  constructor(private readonly service: IssueService) {}

  @Allow('MANAGE_NEWSLETTER')
  @Query(() => [NewsletterIssue], { description: 'The posts that were mailed, newest first.' })
  newsletterIssues(@Ctx() ctx: Context): Promise<NewsletterIssue[]> {
    return this.service.list(ctx);
  }

  @Allow('MANAGE_NEWSLETTER')
  @Query(() => [NewsletterLetter], { description: 'A post as mail, in each language.' })
  newsletterLetters(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<NewsletterLetter[]> {
    return this.service.letters(ctx, id);
  }

  @Allow('MANAGE_NEWSLETTER')
  @Mutation(() => MailTestPayload, { description: 'Mails you a post in each language.' })
  newsletterIssueTest(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<MailTestPayload> {
    return payload(ctx, () => this.service.test(ctx, id));
  }

  @Allow('MANAGE_NEWSLETTER')
  @Mutation(() => Payload, {
    description: 'Starts mailing a post to every reader who may read it, once.',
  })
  newsletterIssueSend(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @ExpectedVersion() expectedVersion?: number | null,
  ): Promise<Payload> {
    return payload(ctx, () => this.service.send(ctx, id, expectedVersion));
  }

  @Allow('MANAGE_NEWSLETTER')
  @Mutation(() => Payload, { description: 'Stops the mail of a post that has not left yet.' })
  newsletterIssueStop(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<Payload> {
    return payload(ctx, () => this.service.stopPost(ctx, id));
  }

  @Live(['NEWSLETTER', 'MAIL_DELIVERY'], 'An issue, its progress or the list changed. For admins.')
  newsletterChanged(@Root() change: ChangeEvent): ChangeEvent {
    return change;
  }
}
