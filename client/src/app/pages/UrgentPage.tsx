import type { ReactNode } from 'react';
import { Urgent } from '../../features/content/urgent/Urgent';
import { Listen } from '../../ui/Listen';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function UrgentPage(): ReactNode {
  const t = useText();
  return (
    <Page title={t('urgent.title')} lead={t('urgent.lead')} actions={<Listen />} width={44}>
      <Urgent />
    </Page>
  );
}
