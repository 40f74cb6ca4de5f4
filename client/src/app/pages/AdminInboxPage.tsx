import type { ReactNode } from 'react';
import { Inbox } from '../../features/contact/Inbox';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function AdminInboxPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page title={t('inbox.title')} back={{ to: paths.admin, label: t('admin.back') }}>
      <Inbox />
    </Page>
  );
}
