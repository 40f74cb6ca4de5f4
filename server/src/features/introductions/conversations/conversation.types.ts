import { ID, Int, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../../platform/graphql/fields';
import { pageOf } from '../../../platform/graphql/page';
import { Payload } from '../../../platform/graphql/payload';
import { Card } from '../cards/card.types';

const STATES = ['SENT', 'RECEIVED', 'OPEN'] as const;
const StateEnum = enumOf(
  'ConversationState',
  STATES,
  'A request stays SENT whether it was declined or is unanswered.',
);

@ObjectType({ description: 'A request between two families, and what follows a yes.' })
export class Conversation {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => StateEnum, 'From your side.') state!: (typeof STATES)[number];
  @Always(() => Card, 'The other family.') card!: Card;
  @Always(() => Int, 'Messages that you have not opened.') unread!: number;
  @Always(() => Date, 'When either last wrote.') lastMessageAt!: Date;
}

export const ConversationPage = pageOf(Conversation);

@ObjectType({ description: 'What one family wrote to another.' })
export class ConversationMessage {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => Date, 'When it was sent.') createdAt!: Date;
  @Always(() => Boolean, 'Whether you wrote it; in a report, whether the reporter did.')
  isOwn!: boolean;
  @Always(() => String, 'Plain text.') body!: string;
}

export const ConversationMessagePage = pageOf(ConversationMessage);

@ObjectType({ description: 'The outcome of asking to be introduced.' })
export class RequestPayload extends Payload {
  @Maybe(() => ID, 'Of the conversation.') conversationId?: string;
}
