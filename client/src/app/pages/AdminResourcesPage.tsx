import type { ReactNode } from 'react';
import { ResourceAdmin } from '../../features/resources/ResourceAdmin';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function AdminResourcesPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page title={t('resources.title')} back={{ to: paths.resources, label: t('library.back') }}>
      <ResourceAdmin />
    </Page>
  );
}
