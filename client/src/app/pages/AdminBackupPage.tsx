import type { ReactNode } from 'react';
import { Backup } from '../../features/backup/Backup';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function AdminBackupPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page
      title={t('backup.title')}
      lead={t('backup.lead')}
      back={{ to: paths.admin, label: t('admin.back') }}
      width={42}
    >
      <Backup />
    </Page>
  );
}
