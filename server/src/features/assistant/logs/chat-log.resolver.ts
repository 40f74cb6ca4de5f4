import { Arg, Args, Ctx, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../../platform/access/context';
import type { Page } from '../../../platform/db/paging';
import { Allow } from '../../../platform/graphql/allow';
import { Live, type ChangeEvent } from '../../../platform/graphql/live';
import { Payload, payload } from '../../../platform/graphql/payload';
import type { ChatLogService } from './chat-log.service';
import { ChatDay, ChatLogPage, ChatLogsArgs, ChatTheme, type ChatLog } from './chat-log.types';

@Resolver()
export class ChatLogResolver {
  constructor(private readonly service: ChatLogService) {}

  @Allow('READ_CHAT_LOGS')
  @Query(() => ChatLogPage, { description: 'Questions to the assistant, newest first.' })
  chatLogs(
    @Ctx() ctx: Context,
    @Args(() => ChatLogsArgs) args: ChatLogsArgs,
  ): Promise<Page<ChatLog>> {
    return this.service.list(ctx, args);
  }

  @Allow('READ_CHAT_LOGS')
  @Query(() => [ChatTheme], {
    description: 'The 50 most frequent words of over 4 characters, in all questions.',
  })
  chatThemes(
    @Ctx() ctx: Context,
    @Arg('hideStopWords', () => Boolean, {
      nullable: true,
      description: 'Leaves out words such as "which" and "please".',
    })
    hideStopWords?: boolean | null,
  ): Promise<ChatTheme[]> {
    return this.service.themes(ctx, hideStopWords ?? false);
  }

  @Allow('READ_CHAT_LOGS')
  @Query(() => [ChatDay], { description: 'Questions a day, oldest first, for up to 90 days.' })
  chatDays(@Ctx() ctx: Context): Promise<ChatDay[]> {
    return this.service.days(ctx);
  }

  @Allow('MANAGE_KNOWLEDGE')
  @Mutation(() => Payload, { description: 'Takes a question off the unanswered list.' })
  chatLogDismiss(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<Payload> {
    return payload(ctx, () => this.service.dismiss(ctx, id));
  }

  @Live(['CHAT_LOG'], 'A question was asked, dealt with or purged. For admins and moderators.')
  chatLogChanged(@Root() change: ChangeEvent): ChangeEvent {
    return change;
  }
}
