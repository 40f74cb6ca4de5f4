import { LOCALES, type Language } from '@shared/languages';
import type { ReactNode } from 'react';
import { IntlProvider } from 'react-intl';
import { messagesOf } from './messages';

/** By itself react-intl is silent in production, where tests must notice a missing message too. */
const report = (error: Error): void => console.error(error);

export function Translated(props: { language: Language; children: ReactNode }): ReactNode {
  const { language, children } = props;
  return (
    <IntlProvider locale={LOCALES[language]} messages={messagesOf(language)} onError={report}>
      {children}
    </IntlProvider>
  );
}
