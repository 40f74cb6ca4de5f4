import type { ReactNode } from 'react';
import { Chapters } from '../../features/content/living/Chapters';
import { Listen } from '../../ui/Listen';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function LivingPage(): ReactNode {
  const t = useText();
  return (
    <Page title={t('living.title')} lead={t('living.lead')} actions={<Listen />}>
      <Chapters />
    </Page>
  );
}
