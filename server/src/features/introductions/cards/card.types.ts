import { ArgsType, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../../platform/graphql/fields';
import { PageArgs, pageOf } from '../../../platform/graphql/page';
import {
  AGE_BANDS,
  SPEAKERS,
  TALK_TOPICS,
  type AgeBand,
  type Speaker,
  type TalkTopic,
} from '../../../shared/validation/introductions';
import { CARD_STATUSES, type CardStatus } from './card.entity';

const SpeakerEnum = enumOf(
  'Speaker',
  SPEAKERS,
  'Who a member is to the person with the condition.',
);
const AgeBandEnum = enumOf('AgeBand', AGE_BANDS, 'Each lasts until the next begins.');
const TopicEnum = enumOf('TalkTopic', TALK_TOPICS, 'Something to talk about.');
const StatusEnum = enumOf('CardStatus', CARD_STATUSES, 'Only an ADMITTED card sees and is seen.');

@InputType({ description: 'Your card. In an update, a field left out keeps its value.' })
export class CardInput {
  @Maybe(() => String, 'Required. Not a child’s name or a town, and with no digits.') name?:
    string | null;
  @Maybe(() => SpeakerEnum, 'Required.') speaksAs?: Speaker | null;
  @Maybe(() => AgeBandEnum, 'Required. Of the person with the condition.') ageBand?: AgeBand | null;
  @Maybe(() => String, 'Required. An ISO 3166-1 code.') country?: string | null;
  @Maybe(() => [String], 'At least one of en, ru and pt.') languages?: string[] | null;
  @Maybe(() => [TopicEnum], 'What you would like to talk about.') topics?: TalkTopic[] | null;
  @Maybe(() => Boolean, 'Whether you are glad to help newcomers.') helpsNewcomers?: boolean | null;
  @Maybe(() => Boolean, 'A mail when something waits. By default, yes.') wantsMail?: boolean | null;
  @Maybe(() => Boolean, 'Required of a new card.') agreedToIntroductions?: boolean | null;
}

@ObjectType({ description: 'All that one family sees of another.' })
export class Card {
  @Always(() => ID, 'Of the card, and of nothing else.') id!: string;
  @Always(() => String, 'Chosen for this.') name!: string;
  @Always(() => SpeakerEnum, 'Who she is.') speaksAs!: Speaker;
  @Always(() => AgeBandEnum, 'Of the person with the condition.') ageBand!: AgeBand;
  @Always(() => String, 'An ISO 3166-1 code.') country!: string;
  @Always(() => [String], 'Of en, ru and pt.') languages!: string[];
  @Always(() => [TopicEnum], 'What she would like to talk about.') topics!: TalkTopic[];
  @Always(() => Boolean, 'Whether she is glad to help newcomers.') helpsNewcomers!: boolean;
}

export const CardPage = pageOf(Card);

@ObjectType({ description: 'A card, and how it stands with the admins.' })
export class CardState extends Card {
  @Always(() => Int, 'Goes up with each edit.') version!: number;
  @Always(() => StatusEnum, 'What an admin decided.') status!: CardStatus;
  @Maybe(() => String, 'A name that waits for an admin.') newName!: string | null;
}

@ObjectType({ description: 'Your own card.' })
export class OwnCard extends CardState {
  @Always(() => Boolean, 'Whether you get a mail when something waits.') wantsMail!: boolean;
}

@ArgsType()
export class CardsArgs extends PageArgs {
  @Maybe(() => SpeakerEnum, 'Only these.') speaksAs?: Speaker | null;
  @Maybe(() => Boolean, 'Only those who are glad to help newcomers.') helpsNewcomers?:
    boolean | null;
}
