import type { ReactNode } from 'react';
import { AdminGuide } from '../../features/today/AdminGuide';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function AdminGuidePage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page
      title={t('adminGuide.title')}
      back={{ to: paths.admin, label: t('admin.back') }}
      width={44}
    >
      <AdminGuide />
    </Page>
  );
}
