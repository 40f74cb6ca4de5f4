import type { ReactNode } from 'react';
import { CentersByCountry } from '../../features/content/centers/CentersByCountry';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function CentersPage(): ReactNode {
  const t = useText();
  return (
    <Page title={t('centers.page.title')} lead={t('centers.lead')}>
      <CentersByCountry />
    </Page>
  );
}
