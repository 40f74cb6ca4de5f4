import { ID, Int, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../../platform/graphql/fields';
import { pageOf } from '../../../platform/graphql/page';
import { CardState } from '../cards/card.types';

export const DECISIONS = ['ADMIT', 'REFUSE', 'KEEP_OLD_NAME'] as const;
export type CardDecision = (typeof DECISIONS)[number];
export const DecisionEnum = enumOf(
  'CardDecision',
  DECISIONS,
  'REFUSE also takes an admitted card down.',
);

@ObjectType({ description: 'Someone whom you have blocked.' })
export class CardBlock {
  @Always(() => ID, 'Of the block.') id!: string;
  @Always(() => Date, 'Since when.') createdAt!: Date;
  @Maybe(() => ID, 'To report her by. Null if she is no longer here.') cardId!: string | null;
  @Maybe(() => String, 'Likewise.') name!: string | null;
}

@ObjectType({ description: 'A card, and whose it is, for the admin who decides on it.' })
export class CardToReview extends CardState {
  @Always(() => String, 'Of her account.') email!: string;
  @Always(() => Int, 'Under this card or an earlier one.') timesReported!: number;
}

export const CardToReviewPage = pageOf(CardToReview);

@ObjectType({ description: 'A member’s complaint about another.' })
export class CardReport {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => Date, 'When it was made.') createdAt!: Date;
  @Always(() => String, 'In her words.') reason!: string;
  @Always(() => String, 'The address of the one who complains.') reporter!: string;
  @Always(() => String, 'The address of the other.') reported!: string;
  @Maybe(() => CardToReview, 'The other’s. Null if she has left.') card!: CardToReview | null;
}

export const CardReportPage = pageOf(CardReport);

@ObjectType({ description: 'A conversation that you can no longer open, but can still report.' })
export class EndedConversation {
  @Always(() => ID, 'To report the other side by.') cardId!: string;
  @Always(() => Date, 'When either last wrote.') lastMessageAt!: Date;
}
