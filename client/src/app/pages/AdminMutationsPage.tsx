import type { ReactNode } from 'react';
import { ReleaseAdmin } from '../../features/researchers/Releases';
import { VariantAdmin } from '../../features/variants/VariantAdmin';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function AdminMutationsPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page title={t('variants.title')} back={{ to: paths.admin, label: t('admin.back') }}>
      <VariantAdmin />
      <ReleaseAdmin />
    </Page>
  );
}
