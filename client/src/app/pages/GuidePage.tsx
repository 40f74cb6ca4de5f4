import type { ReactNode } from 'react';
import { Guide } from '../../features/guide/Guide';
import { Listen } from '../../ui/Listen';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function GuidePage(): ReactNode {
  const t = useText();
  return (
    <Page title={t('guide.title')} lead={t('guide.lead')} actions={<Listen />}>
      <Guide />
    </Page>
  );
}
