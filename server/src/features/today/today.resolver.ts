import { Ctx, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/access/context';
import { Allow } from '../../platform/graphql/allow';
import { Live, type ChangeEvent } from '../../platform/graphql/live';
import type { TodayService } from './today.service';
import { AdminTask } from './today.types';

@Resolver()
export class TodayResolver {
  constructor(private readonly service: TodayService) {}

  @Allow('MANAGE_SITE')
  @Query(() => [AdminTask], { description: 'The to-do list.' })
  adminTasks(@Ctx() ctx: Context): Promise<AdminTask[]> {
    return this.service.tasks(ctx.db, ctx.language);
  }

  @Allow('MANAGE_SITE')
  @Query(() => String, { description: 'How to run the site, as Markdown in your language.' })
  adminGuide(@Ctx() ctx: Context): Promise<string> {
    return this.service.guide(ctx.language);
  }

  @Live(
    [
      'MAIL_DELIVERY',
      'CONTACT_MESSAGE',
      'CHAT_LOG',
      'CONTENT',
      'RESOURCE',
      'RESOURCE_DRAFT',
      'GENE_VARIANT',
      'GENE_VARIANT_DRAFT',
      'INVITEE',
    ],
    'The to-do list may have changed.',
  )
  adminTasksChanged(@Root() change: ChangeEvent): ChangeEvent {
    return change;
  }
}
