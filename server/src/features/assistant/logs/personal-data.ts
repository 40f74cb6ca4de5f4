import { announce } from '../../../platform/events/event-bus';
import type { PersonalData } from '../../../platform/privacy/personal-data';
import { ChatLogRecord } from './chat-log.entity';

export const chatData: PersonalData = {
  async collect(db, { id: userId }) {
    const chats = await db.find(ChatLogRecord, {
      where: { userId },
      select: {
        createdAt: true,
        language: true,
        userMessage: true,
        assistantMessage: true,
        unhelpful: true,
      },
      order: { createdAt: 'ASC' },
    });
    return { chats };
  },

  // The logs go with the account, and a trigger takes their words out of the themes.
  erase: (transaction) => announce(transaction, 'CHAT_LOG', null),
};
