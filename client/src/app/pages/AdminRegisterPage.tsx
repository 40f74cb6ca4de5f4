import type { ReactNode } from 'react';
import { RegisterCharts } from '../../features/study/admin/RegisterCharts';
import { RegisteredPeople } from '../../features/study/admin/RegisteredPeople';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function AdminRegisterPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page
      title={t('register.title')}
      lead={t('registerAdmin.lead')}
      back={{ to: paths.admin, label: t('admin.back') }}
    >
      <RegisterCharts />
      <RegisteredPeople />
    </Page>
  );
}
