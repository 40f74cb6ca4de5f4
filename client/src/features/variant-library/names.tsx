import type { ReactNode } from 'react';
import { usePaths } from '../../lib/paths';
import { TextLink } from '../../ui/links';

/** A browser's translator would garble a variant's name. */
export function Name({ children }: { children: string }): ReactNode {
  return (
    <span translate="no" style={{ overflowWrap: 'anywhere' }}>
      {children}
    </span>
  );
}

export function VariantLink({ id, cdnaChange }: { id: string; cdnaChange: string }): ReactNode {
  return (
    <TextLink to={`${usePaths().variants}/${id}`} data-testid="variant-link">
      <Name>{cdnaChange}</Name>
    </TextLink>
  );
}
