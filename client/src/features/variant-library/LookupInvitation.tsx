import { ArrowRight, Dna } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePaths } from '../../lib/paths';
import { IconCard } from '../../ui/IconCard';
import { LinkButton } from '../../ui/links';
import { useText } from '../../ui/useText';

/** The landing page shows it, so it must import nothing else of this feature. */
export function LookupInvitation({ level }: { level?: 'h2' | 'h3' }): ReactNode {
  const t = useText();
  return (
    <IconCard icon={Dna} level={level} title={t('variants.title')} body={t('lookup.invitation')}>
      <LinkButton to={usePaths().variants} variant="contained" data-testid="open-variants">
        {t('lookup.title')}
        <ArrowRight />
      </LinkButton>
    </IconCard>
  );
}
