import type { ReactNode } from 'react';
import { Studies } from '../../features/study/admin/Studies';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function AdminStudiesPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page
      title={t('studies.title')}
      lead={t('studies.lead')}
      back={{ to: paths.admin, label: t('admin.back') }}
    >
      <Studies />
    </Page>
  );
}
