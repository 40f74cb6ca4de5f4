import type { ReactNode } from 'react';
import { LegalText } from '../../features/legal/LegalText';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function TermsPage(): ReactNode {
  const t = useText();
  return (
    <Page title={t('terms.title')} lead={t('terms.lead')} width={40}>
      <LegalText clauses={['terms.information', 'terms.account', 'terms.data']} />
    </Page>
  );
}
