import { ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../../platform/graphql/fields';
import { LocalizedText } from '../../../platform/graphql/localized';
import { ANSWER_TOPICS } from '../../../shared/answers';
import { MedicalText } from '../pages/pages.types';

const TopicEnum = enumOf('AnswerTopic', ANSWER_TOPICS, 'Where the list of answers shows one.');
const COUNTRY = 'ISO 3166-1 alpha-2 code, if it holds for one country only.';

@ObjectType({ description: 'A question that has an answer.' })
export class AnswerLink extends LocalizedText {
  @Always(() => String, 'What `answer` knows it by.') slug!: string;
  @Always(() => String, 'Plain text.') question!: string;
  @Maybe(() => TopicEnum, 'Null if it has none.') topic!: string | null;
  @Maybe(() => String, COUNTRY) country!: string | null;
}

@ObjectType({ description: 'One of the answers that the site and its assistant give.' })
export class Answer extends MedicalText {
  @Always(() => String, 'Its address, after `/answers/`.') slug!: string;
  @Always(() => String, 'Plain text.') question!: string;
  @Always(() => String, 'Markdown.') answer!: string;
  @Always(() => String, 'Its first lines, as plain text.') summary!: string;
  @Maybe(() => TopicEnum, 'Null if it has none.') topic!: string | null;
  @Maybe(() => String, COUNTRY) country!: string | null;
  @Always(() => [AnswerLink], 'Its versions for single countries, then what to read next.')
  related!: AnswerLink[];
}

@ObjectType({ description: 'A chapter on living with the condition, in the list of them.' })
export class ChapterLink extends LocalizedText {
  @Always(() => String, 'Its address, after `/living/`.') slug!: string;
  @Always(() => String, 'Its heading.') title!: string;
  @Always(() => String, 'A sentence on what it is about.') lead!: string;
  @Maybe(() => String, COUNTRY) country!: string | null;
}

@ObjectType({ description: 'A chapter on living with the condition. Its facts are its answers.' })
export class Chapter extends MedicalText {
  @Always(() => String, 'Its address, after `/living/`.') slug!: string;
  @Always(() => String, 'Its heading.') title!: string;
  @Always(() => String, 'A sentence on what it is about.') lead!: string;
  @Maybe(() => String, 'Markdown, before the answers.') body!: string | null;
  @Always(() => Boolean, 'If so, `body` has sources and needs a review.') isMedical!: boolean;
  @Maybe(() => String, COUNTRY) country!: string | null;
  @Always(() => String, 'When its sources were read: YYYY[-MM[-DD]].') checkedOn!: string;
  @Always(() => [String], 'Those that its answers have versions for.') countries!: string[];
  @Always(() => [Answer], 'Each with its version for the country asked.') answers!: Answer[];
}

@ObjectType({ description: 'When to get help now, and what to do first.' })
export class UrgentWarning extends MedicalText {
  @Always(() => String, 'Its name in the `guidance` of a chat reply.') slug!: string;
  @Always(() => String, 'Its heading.') title!: string;
  @Always(() => String, 'Markdown.') body!: string;
}
