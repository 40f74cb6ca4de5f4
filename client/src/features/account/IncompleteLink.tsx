import type { ReactNode } from 'react';
import { useLinkToken } from '../../lib/paths';
import { Notice } from '../../ui/Notice';
import { useHydrated } from '../../ui/useHydrated';
import { useText } from '../../ui/useText';

/** Says so before she chooses a password, not after. */
export function IncompleteLink({ children }: { children: ReactNode }): ReactNode {
  const t = useText();
  const isMissing = useLinkToken() === '';
  return (
    useHydrated() &&
    isMissing && (
      <Notice tone="error" data-testid="incomplete-link">
        <p>{t('reset.incompleteLink')}</p>
        {children}
      </Notice>
    )
  );
}
