import { useCallback } from 'react';
import { useIntl } from 'react-intl';
import type { MESSAGE_FILES } from './messages.generated';

type Files = typeof MESSAGE_FILES;
export type MessageFile = keyof Files;
export type MessageId = {
  [File in MessageFile]: keyof Awaited<ReturnType<Files[File]['en']>>['default'];
}[MessageFile];
export type MessageValues = Record<string, string | number | Date | null | undefined>;
export type Translate = (id: MessageId, values?: MessageValues) => string;

/** Reads a message of `locales/` in the page's language. An unknown id fails the type check. */
export function useText(): Translate {
  const intl = useIntl();
  return useCallback((id, values) => intl.formatMessage({ id }, values), [intl]);
}
