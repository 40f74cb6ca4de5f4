import type { ReactNode } from 'react';
import { focusOnMount } from '../../ui/focus';
import { Notice } from '../../ui/Notice';
import { useText } from '../../ui/useText';

/** Takes the place of a form that writes to the site's people. */
export function MessageSent(): ReactNode {
  const t = useText();
  return (
    <Notice
      tone="success"
      heading={t('contact.sent.title')}
      tabIndex={-1}
      ref={focusOnMount}
      data-testid="sent"
    >
      {t('contact.sent.body')}
    </Notice>
  );
}
