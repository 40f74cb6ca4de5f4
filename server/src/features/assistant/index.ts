import { LessThanOrEqual } from 'typeorm';
import { HOUR } from '../../platform/clock';
import type { Feature, Platform } from '../../platform/feature';
import { PAGES } from '../../shared/paths';
import { chatRoutes } from './chat/chat.route';
import { ReplyService, type DirectAnswerer } from './chat/reply.service';
import { KnowledgeBase } from './knowledge-base';
import { ChatDayRecord, ChatLogRecord, ChatWordRecord } from './logs/chat-log.entity';
import { ChatLogResolver } from './logs/chat-log.resolver';
import { ChatLogService } from './logs/chat-log.service';
import { OwnChatsResolver } from './logs/own-chats.resolver';
import { chatData } from './logs/personal-data';
import { Model } from './model/model';
import { ModelUsageRecord } from './model/token-budget';
import { EmergencyNumberRecord } from './numbers/emergency-number.entity';
import { EmergencyNumberResolver } from './numbers/emergency-number.resolver';
import { EmergencyNumberService } from './numbers/emergency-number.service';
import { starterNumbers } from './numbers/starter';
import { warningSearch } from './warning-search';

export { emergencyNumbersState } from './numbers/emergency-number.service';
export type { DirectAnswer, DirectAnswerer } from './chat/reply.service';
export { chatQuestions } from './logs/unanswered';

export const assistantEntities = [
  ChatDayRecord,
  ChatLogRecord,
  ChatWordRecord,
  EmergencyNumberRecord,
  ModelUsageRecord,
];

/** With `answerDirectly`, another feature gets a say before the knowledge base. */
export function createAssistant(platform: Platform, answerDirectly?: DirectAnswerer): Feature {
  const { audit, clock, config, log, retractions } = platform;
  const knowledge = new KnowledgeBase();
  const logs = new ChatLogService(clock, audit, retractions, config.chatRetentionDays);
  const numbers = new EmergencyNumberService(clock);
  const model = config.assistantModel && new Model(config.assistantModel, clock, log);
  const replies = new ReplyService({
    ...platform,
    knowledge,
    logs,
    numbers,
    model,
    answerDirectly,
  });

  return {
    resolvers: [
      new ChatLogResolver(logs),
      new OwnChatsResolver(logs),
      new EmergencyNumberResolver(numbers),
    ],
    routes: chatRoutes(replies),
    jobs: [
      { name: 'forget old chats', every: HOUR, run: (db, stopping) => logs.purge(db, stopping) },
      {
        name: 'index the knowledge base',
        every: HOUR,
        inEveryInstance: true,
        wakeOn: 'CONTENT',
        run: (db) => knowledge.refresh(db),
      },
    ],
    search: [warningSearch(knowledge)],
    tasks: async (db) => [
      {
        name: 'questions',
        count: await db.countBy(ChatLogRecord, { unanswered: true }),
        page: PAGES.adminChatLogs,
      },
    ],
    starterSets: starterNumbers,
    personalData: chatData,
    repeats: {
      CHATS: (transaction, userId, at) =>
        transaction.delete(ChatLogRecord, { userId, createdAt: LessThanOrEqual(at) }),
    },
    async prepare(db) {
      await knowledge.refresh(db);
      await model?.prepare();
    },
  };
}
