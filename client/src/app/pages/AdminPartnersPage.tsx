import type { ReactNode } from 'react';
import { PartnerCounts } from '../../features/study/admin/PartnerCounts';
import { PartnerKeys } from '../../features/study/admin/PartnerKeys';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function AdminPartnersPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page
      title={t('partners.title')}
      lead={t('partners.lead')}
      back={{ to: paths.admin, label: t('admin.back') }}
    >
      <PartnerKeys />
      <PartnerCounts />
    </Page>
  );
}
