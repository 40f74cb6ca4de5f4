import type { ReactNode } from 'react';
import { Questions } from './Questions';
import { QuestionsOverTime } from './QuestionsOverTime';
import { Themes } from './Themes';
import { Unanswered } from './Unanswered';

/** The table comes last, as its hundred rows would bury the rest. */
export function ChatLogs(): ReactNode {
  return (
    <>
      <QuestionsOverTime />
      <Themes />
      <Unanswered />
      <Questions />
    </>
  );
}
