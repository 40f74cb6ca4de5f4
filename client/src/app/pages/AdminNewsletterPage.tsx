import type { ReactNode } from 'react';
import { Issues } from '../../features/newsletter/Issues';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function AdminNewsletterPage(): ReactNode {
  const t = useText();
  const back = { to: usePaths().admin, label: t('admin.back') };
  return (
    <Page title={t('newsletter.title')} lead={t('issues.lead')} back={back}>
      <Issues />
    </Page>
  );
}
