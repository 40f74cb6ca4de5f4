import type { ReactNode } from 'react';
import { AuditLog } from '../../features/privacy/AuditLog';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function AdminAuditPage(): ReactNode {
  const t = useText();
  const back = { to: usePaths().admin, label: t('admin.back') };
  return (
    <Page title={t('audit.title')} lead={t('audit.lead')} back={back}>
      <AuditLog />
    </Page>
  );
}
