import type { ReactNode } from 'react';
import { LegalText } from '../../features/legal/LegalText';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function PrivacyPage(): ReactNode {
  const t = useText();
  return (
    <Page title={t('privacy.title')} lead={t('privacy.lead')} width={40}>
      <LegalText
        clauses={[
          'privacy.stored',
          'privacy.readers',
          'privacy.chats',
          'privacy.cookies',
          'privacy.choices',
        ]}
      />
    </Page>
  );
}
