import type { ReactNode } from 'react';
import { usePaths } from '../../lib/paths';
import { TextLink } from '../../ui/links';
import { VariantName } from '../../ui/VariantName';

export function VariantLink({ id, cdnaChange }: { id: string; cdnaChange: string }): ReactNode {
  return (
    <TextLink to={`${usePaths().variants}/${id}`} data-testid="variant-link">
      <VariantName>{cdnaChange}</VariantName>
    </TextLink>
  );
}
