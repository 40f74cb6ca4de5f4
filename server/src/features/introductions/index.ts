import { MINUTE } from '../../platform/clock';
import type { Feature, Platform } from '../../platform/feature';
import { CardRecord } from './cards/card.entity';
import { CardResolver } from './cards/card.resolver';
import { CardService } from './cards/card.service';
import { ConversationRecord, MessageRecord } from './conversations/conversation.entity';
import { ConversationResolver } from './conversations/conversation.resolver';
import { ConversationService } from './conversations/conversation.service';
import { waitingConversations } from './conversations/reading';
import { Notices } from './notices';
import { introductionsData } from './personal-data';
import { blockAgain, BlockService } from './safety/block.service';
import { ReviewService } from './safety/review.service';
import { BlockRecord, ReportRecord } from './safety/safety.entity';
import { SafetyResolver } from './safety/safety.resolver';

export const introductionEntities = [
  BlockRecord,
  CardRecord,
  ConversationRecord,
  MessageRecord,
  ReportRecord,
];

export function createIntroductions(platform: Platform): Feature {
  const notices = new Notices(platform);
  const cards = new CardService(platform);
  const reviews = new ReviewService(platform, notices);
  return {
    resolvers: [
      new CardResolver(cards),
      new ConversationResolver(new ConversationService(platform, notices)),
      new SafetyResolver(new BlockService(platform), reviews),
    ],
    jobs: [
      {
        name: 'mail waiting introductions',
        every: 15 * MINUTE,
        run: (db) => db.transaction((transaction) => notices.mail(transaction)),
      },
    ],
    tasks: (db) => reviews.tasks(db),
    novelties: async (ctx, since) => [
      ...(await waitingConversations(ctx)),
      ...(await cards.newcomers(ctx, since)),
    ],
    personalData: introductionsData,
    repeats: {
      BLOCK: blockAgain,
      CARD: (transaction, id) => cards.remove(transaction, id),
      CARD_ADMISSION: (transaction, id) =>
        transaction.update(CardRecord, id, { status: 'REFUSED' }),
    },
  };
}
