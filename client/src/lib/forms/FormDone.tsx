import type { ReactNode } from 'react';
import { focusOnMount } from '../../ui/focus';
import { Notice } from '../../ui/Notice';

/** Takes the place of a form that has done its work, and the focus with it. */
export function FormDone({
  heading,
  children,
}: {
  heading?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Notice tone="success" heading={heading} tabIndex={-1} ref={focusOnMount} data-testid="sent">
      {children}
    </Notice>
  );
}
