import { ArgsType, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../../platform/graphql/fields';
import { PageArgs, pageOf } from '../../../platform/graphql/page';

const KindEnum = enumOf(
  'ChatReplyKind',
  ['ANSWER', 'UNKNOWN', 'MEDICAL_ADVICE', 'URGENT'],
  'How the assistant took a question.',
);
const ModeEnum = enumOf('ChatMode', ['KNOWLEDGE_BASE', 'MODEL'], 'What worded a reply.');

@ObjectType({ description: 'Who asked. Moderators see this, so it holds names only.' })
export class ChatAuthor {
  @Always(() => String, 'From the profile.') forename!: string;
  @Always(() => String, 'From the profile.') surname!: string;
}

@ObjectType({ description: 'A question to the assistant, and its reply.' })
export class ChatLog {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => Date, 'When it was asked.') createdAt!: Date;
  @Maybe(() => ChatAuthor, 'Null for a visitor, or an account with no profile.')
  author!: ChatAuthor | null;
  @Always(() => String, 'Plain text.') userMessage!: string;
  @Always(() => String, 'Markdown, as far as it was sent.') assistantMessage!: string;
  @Always(() => KindEnum, 'How the assistant took it.') kind!: string;
  @Always(() => ModeEnum, 'What worded the reply.') mode!: string;
  @Always(() => Boolean, 'Whether its reader marked the reply as unhelpful.') unhelpful!: boolean;
  @Always(() => String, 'Of the reply: en, ru or pt.') language!: string;
}

@InputType({ description: 'A log must meet every condition that is given.' })
export class ChatLogFilter {
  @Maybe(() => String, 'Words of the question.') search?: string | null;
  @Maybe(
    () => Boolean,
    'Whether the assistant did not know or did not help, and staff have yet to act.',
  )
  unanswered?: boolean | null;
}

@ArgsType()
export class ChatLogsArgs extends PageArgs {
  @Maybe(() => ChatLogFilter, 'Which ones.') filter?: ChatLogFilter | null;
}

export const ChatLogPage = pageOf(ChatLog);

@ObjectType({ description: 'A word that questions often use.' })
export class ChatTheme {
  @Always(() => String, 'In lower case, without punctuation.') word!: string;
  @Always(() => Int, 'How many times it was used.') count!: number;
}

@ObjectType({ description: 'The questions of one day.' })
export class ChatDay {
  @Always(() => String, 'The date in UTC, such as 2026-03-01.') day!: string;
  @Always(() => Int, 'How many were asked.') questions!: number;
  @Always(() => Int, 'How many of them the assistant could not answer.') unknown!: number;
}
