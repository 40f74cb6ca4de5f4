import type { ReactNode } from 'react';
import type { AnswerForm } from './LogDialog';
import { Questions } from './Questions';
import { QuestionsOverTime } from './QuestionsOverTime';
import { Themes } from './Themes';
import { Unanswered } from './Unanswered';

/** The table comes last, as its hundred rows would bury the rest. */
export function ChatLogs({ answerForm }: { answerForm: AnswerForm }): ReactNode {
  return (
    <>
      <QuestionsOverTime />
      <Themes />
      <Unanswered answerForm={answerForm} />
      <Questions answerForm={answerForm} />
    </>
  );
}
