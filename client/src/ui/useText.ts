import type english from '@locales/en.json';
import { useCallback } from 'react';
import { useIntl } from 'react-intl';

export type MessageId = keyof typeof english;
export type MessageValues = Record<string, string | number | Date | null | undefined>;
export type Translate = (id: MessageId, values?: MessageValues) => string;

/** Reads a message of `locales/` in the page's language. An unknown id fails the type check. */
export function useText(): Translate {
  const intl = useIntl();
  return useCallback((id, values) => intl.formatMessage({ id }, values), [intl]);
}
