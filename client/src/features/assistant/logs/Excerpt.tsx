import type { ReactNode } from 'react';
import { langOf } from '../../../lib/language-names';
import type { ChatLogRowFragment } from './ChatLogs.generated';

const LENGTH = 100;

function excerptOf({ userMessage }: ChatLogRowFragment): string {
  const characters = [...userMessage];
  return characters.length > LENGTH ? `${characters.slice(0, LENGTH).join('')}…` : userMessage;
}

export function Excerpt({ log }: { log: ChatLogRowFragment }): ReactNode {
  return (
    <span lang={langOf(log.language)} style={{ overflowWrap: 'anywhere' }}>
      {excerptOf(log)}
    </span>
  );
}
