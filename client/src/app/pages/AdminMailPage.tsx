import type { ReactNode } from 'react';
import { MailAdmin } from '../../features/launch/MailAdmin';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function AdminMailPage(): ReactNode {
  const t = useText();
  const back = { to: usePaths().admin, label: t('admin.back') };
  return (
    <Page title={t('mailTest.title')} lead={t('mailTest.lead')} back={back}>
      <MailAdmin />
    </Page>
  );
}
