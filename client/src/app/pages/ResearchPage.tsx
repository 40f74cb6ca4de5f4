import type { ReactNode } from 'react';
import { Research } from '../../features/content/research/Research';
import { Listen } from '../../ui/Listen';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function ResearchPage(): ReactNode {
  const t = useText();
  return (
    <Page title={t('research.title')} lead={t('research.lead')} actions={<Listen />}>
      <Research />
    </Page>
  );
}
