import { Arg, Args, Ctx, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/access/context';
import type { Page } from '../../platform/db/paging';
import { Allow } from '../../platform/graphql/allow';
import { Live, type ChangeEvent } from '../../platform/graphql/live';
import { PageArgs } from '../../platform/graphql/page';
import { DeletePayload, Payload, payload } from '../../platform/graphql/payload';
import type { FailedMailService } from './failed-mail.service';
import { FailedMailPage, MailPause, type FailedMail } from './failed-mail.types';

@Resolver()
export class FailedMailResolver {
  constructor(private readonly service: FailedMailService) {}

  @Allow('MANAGE_SITE')
  @Query(() => FailedMailPage, { description: 'Mail that has failed, newest first. For admins.' })
  failedMail(@Ctx() ctx: Context, @Args(() => PageArgs) args: PageArgs): Promise<Page<FailedMail>> {
    return this.service.list(ctx, args);
  }

  @Allow('MANAGE_SITE')
  @Query(() => MailPause, { nullable: true, description: 'Null while mail flows. For admins.' })
  mailPause(@Ctx() ctx: Context): Promise<MailPause | null> {
    return this.service.pause(ctx);
  }

  @Allow('MANAGE_SITE')
  @Mutation(() => Payload, {
    description: 'Ends a pause, and tries all that is still worth sending.',
  })
  failedMailRetry(@Ctx() ctx: Context): Promise<Payload> {
    return payload(ctx, () => this.service.retry(ctx));
  }

  @Allow('MANAGE_SITE')
  @Mutation(() => DeletePayload, { description: 'Stops trying to send one mail.' })
  failedMailDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<DeletePayload> {
    return payload(ctx, async () => ({ deletedId: await this.service.discard(ctx, id) }));
  }

  @Allow('MANAGE_SITE')
  @Mutation(() => Payload, { description: 'Deletes all mail that has been given up.' })
  failedMailClear(@Ctx() ctx: Context): Promise<Payload> {
    return payload(ctx, () => this.service.discardGivenUp(ctx));
  }

  @Live(['MAIL_DELIVERY'], 'A mail was sent, or failed. For admins.')
  mailDeliveryChanged(@Root() change: ChangeEvent): ChangeEvent {
    return change;
  }
}
