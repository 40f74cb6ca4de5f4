import type { ReactNode } from 'react';
import { Downloads } from '../../features/variant-library/Downloads';
import { Researchers } from '../../features/researchers/Researchers';
import { ProteinMapSection } from '../../features/variant-library/ProteinMapSection';
import { usePaths } from '../../lib/paths';
import { LinkButton } from '../../ui/links';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function ResearchersPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page title={t('researchers.title')} lead={t('researchers.lead')}>
      <Researchers
        library={
          <Downloads>
            <LinkButton to={paths.variants}>{t('variants.title')}</LinkButton>
          </Downloads>
        }
        map={<ProteinMapSection />}
      />
    </Page>
  );
}
