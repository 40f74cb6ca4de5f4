import type { ReactNode } from 'react';
import { Notice } from '../../ui/Notice';
import { useHydrated } from '../../ui/useHydrated';
import { useText } from '../../ui/useText';
import { useLinkToken } from '../paths';

/** Says so before she fills in the form, not after. */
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
